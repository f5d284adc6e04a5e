"""Finds a way to a full win at solitaire, or shows that there is none.

It goes level by level, one leap at a time, and keeps the most promising positions of each level. If it never had to
drop one and still found no win, there is none. Two tests rule most positions out early, and both are proofs.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fairboard.core.bits import bit, count, lowest
from fairboard.core.grid import DIRECTIONS, NORTH, NOWHERE
from fairboard.games.shared.short_leaps import pack, target_of, victim_of
from fairboard.games.solitaire.rules import BOARD, CENTRE, GRID, POINTS, leapers
from fairboard.games.solitaire.strategy import REMOTENESS

# No leap raises the sum of these weights over the marbles, so it may never fall below that of the centre alone.
PAGODAS: Final = [
    "## 0 0 0 ## | ## 0 1 0 ## | -1 1 0 1 0 1 -1 | 0 1 0 1 0 1 0 | -1 1 0 1 0 1 -1 | ## 0 1 0 ## | ## 0 0 0 ##",
    "## -1 0 -1 ## | ## 1 1 1 ## | 0 0 0 0 0 0 0 | 0 1 1 1 1 1 0 | 0 0 0 0 0 0 0 | ## 1 1 1 ## | ## -1 0 -1 ##",
    "## -1 0 -1 ## | ## 1 1 1 ## | -1 1 0 1 0 1 -1 | 0 1 1 2 1 1 0 | -1 1 0 1 0 1 -1 | ## 1 1 1 ## | ## -1 0 -1 ##",
    "## 0 0 0 ## | ## 0 1 0 ## | 0 0 0 0 0 0 0 | 0 1 0 1 0 1 0 | 0 0 0 0 0 0 0 | ## 0 1 0 ## | ## 0 0 0 ##",
]
WEIGHTS: Final = vec[i64](
    [int(weight) for pagoda in PAGODAS for weight in pagoda.replace("##", "0 0").replace("|", "").split()]
)
# A leap changes each of three neighbouring diagonals by one marble, so the parities of these pairs never change.
DIAGONAL_PAIRS: Final = vec[i64](
    [
        sum([1 << point for point in range(POINTS) if (point % 7 + slope * (point // 7)) % 3 != left_out]) & BOARD
        for slope in [1, -1]
        for left_out in [0, 1]
    ]
)
WIDTHS: Final = [60, 1500, 40_000]


def has_the_centres_parity(marbles: i64) -> bool:
    for points in DIAGONAL_PAIRS:
        if count((marbles ^ bit(CENTRE)) & points) & 1:
            return False
    return True


def weighs_enough(marbles: i64) -> bool:
    for first in range(i64(0), len(WEIGHTS), POINTS):
        total, rest = -WEIGHTS[first + CENTRE], marbles
        while rest:
            total += WEIGHTS[first + lowest(rest)]
            rest &= rest - 1
        if total < 0:
            return False
    return True


def sprawl(marbles: i64) -> int:
    total: i64 = 0
    while marbles:
        total += REMOTENESS[lowest(marbles)]
        marbles &= marbles - 1
    return total


@final
class Solver:
    def __init__(self, marbles: i64) -> None:
        self.marbles = marbles
        self.is_certain = True

    def first_leap(self) -> i64:
        """Of a way to a full win; NOWHERE if none was found, and then `is_certain` says whether there can be one."""
        if has_the_centres_parity(self.marbles):
            for width in WIDTHS:
                leap = self.search(width)
                if leap != NOWHERE or self.is_certain:
                    return leap
        return NOWHERE

    def search(self, width: int) -> i64:
        self.is_certain = True
        level: dict[int, int] = {self.marbles: NOWHERE}  # each position, and the first leap of a way to it
        while level and bit(CENTRE) not in level:
            below: dict[int, int] = {}
            for marbles, first in level.items():
                self.add_leaps(marbles, first, below)
            if len(below) > width:
                self.is_certain = False
                below = {marbles: below[marbles] for marbles in sorted(below, key=sprawl)[:width]}
            level = below
        return level[bit(CENTRE)] if level else NOWHERE

    def add_leaps(self, marbles: i64, first: i64, below: dict[int, int]) -> None:
        for direction in range(i64(NORTH), DIRECTIONS, 2):
            origins = leapers(marbles, direction)
            while origins:
                leap = pack(lowest(origins), direction, True)
                left = marbles ^ bit(lowest(origins)) ^ bit(victim_of(GRID, leap)) ^ bit(target_of(GRID, leap))
                if left not in below and weighs_enough(left):
                    below[left] = leap if first == NOWHERE else first
                origins &= origins - 1
