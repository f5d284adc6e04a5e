"""Steps on a Grid that go to the next point, or leap over it to the point behind."""

from typing import Final

from mypy_extensions import i64

from fairboard.core.grid import NOWHERE, Grid

STEPS_A_POINT: Final = 16


def pack(origin: i64, direction: i64, leap: bool) -> i64:
    return origin * STEPS_A_POINT + direction * 2 + (1 if leap else 0)


def origin_of(step: i64) -> i64:
    return step >> 4


def is_leap(step: i64) -> bool:
    return step & 1 != 0


def landing(grid: Grid, origin: i64, direction: i64) -> i64:
    """The point two edges away in a straight line, or NOWHERE."""
    over = grid.next(origin, direction)
    return NOWHERE if over == NOWHERE else grid.next(over, direction)


def victim_of(grid: Grid, leap: i64) -> i64:
    return grid.next(origin_of(leap), leap >> 1 & 7)


def target_of(grid: Grid, step: i64) -> i64:
    direction = step >> 1 & 7
    return landing(grid, origin_of(step), direction) if is_leap(step) else grid.next(origin_of(step), direction)
