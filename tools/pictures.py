"""Redraws the picture on each game's page in docs/games/. Arguments limit it to those games."""

import sys
from pathlib import Path

import fairboard
from fairboard.games.catalogue import find, game_ids

PAGES = Path(__file__).resolve().parent.parent / "docs/games"

if __name__ == "__main__":
    for game_id in sys.argv[1:] or game_ids():
        picture = fairboard.new(game_id, seed=0, start=find(game_id).lid.showcase).svg()
        (PAGES / f"{game_id}.svg").write_text(picture + "\n", encoding="utf-8", newline="\n")
