"""What the benchmarks share."""

import argparse
import platform
import shutil
import sys
from collections.abc import Iterable

from fairboard.core.build import COMPILED
from fairboard.lab.arena import interval, mean


def parser(description: str | None) -> argparse.ArgumentParser:
    """It also checks that the build is the one worth measuring."""
    if not COMPILED:
        sys.exit("This Fairboard is not compiled. Use the Python in .venv, which run.py sets up.")
    print(f"Python {platform.python_version()}, {platform.machine()}", file=sys.stderr)
    return argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)


def program(name: str) -> str:
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    return path or sys.exit(f"This benchmark needs {name}. On Debian: apt install {name}")


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")


def score_with_interval(scores: Iterable[float]) -> str:
    listed = list(scores)
    return "{:.0%} ({:.0%} to {:.0%})".format(mean(listed), *interval(listed))
