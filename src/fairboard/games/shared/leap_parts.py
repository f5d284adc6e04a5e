"""How the steps of `short_leaps` are written, tapped and shown."""

from collections.abc import Iterator

from fairboard.core.grid import Grid
from fairboard.games.shared.short_leaps import is_leap, origin_of, target_of, victim_of
from fairboard.scene.model import Motion


def leg_of(grid: Grid, step: int) -> tuple[int, str, int]:
    return origin_of(step), "x" if is_leap(step) else "-", target_of(grid, step)


def ends_of(grid: Grid, step: int) -> tuple[str, str]:
    return grid.names[origin_of(step)], grid.names[target_of(grid, step)]


def motions_of(grid: Grid, step: int) -> Iterator[Motion]:
    yield Motion("hop" if is_leap(step) else "slide", *ends_of(grid, step))
    if is_leap(step):
        yield Motion("vanish", grid.names[victim_of(grid, step)], beat=1)
