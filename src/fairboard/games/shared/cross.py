"""The cross of 33 points, which is a grid of 7 by 7 without its corners."""

from typing import Final

CORNERS: Final = " ".join(file + rank for file in "abfg" for rank in "1267")
