"""What a game tells the search where the computer may not, or should not, think about the real position."""

from mypy_extensions import i64, mypyc_attr  # noqa: F401 (importing i64 has the module compiled)

from fairboard.core.position import Position
from fairboard.core.rng import Random
from fairboard.search.effort import Effort
from fairboard.search.strategy import Strategy


@mypyc_attr(allow_interpreted_subclasses=True)
class ImaginingStrategy(Strategy):
    def imagine(self, position: Position, effort: Effort, random: Random) -> Position:
        """The position to search in its place. All that is hidden must come from `random`."""
        raise NotImplementedError

    def realise(self, steps: list[int]) -> list[int]:
        """The real steps of a turn that was chosen there."""
        return steps
