"""The one way in to the search."""

from fairboard.core.position import Position
from fairboard.core.rng import Random
from fairboard.core.turns import Turn
from fairboard.search.chooser import NO_KEY, Chooser
from fairboard.search.effort import Effort
from fairboard.search.imagining import ImaginingStrategy
from fairboard.search.montecarlo import MonteCarlo
from fairboard.search.playouts import PlayoutStrategy
from fairboard.search.strategy import Strategy


def choose(position: Position, strategy: Strategy, effort: Effort, seed: int, avoid: int = NO_KEY) -> Turn:
    """A turn that does not end in the position whose key is `avoid`. It is empty only if there is no such turn."""
    if isinstance(strategy, PlayoutStrategy):
        return tuple(MonteCarlo(position, strategy, effort, seed, avoid).choose())
    if isinstance(strategy, ImaginingStrategy):
        imagined = strategy.imagine(position, effort, Random(seed))
        return tuple(strategy.realise(Chooser(imagined, strategy, effort, seed, avoid).choose()))
    return tuple(Chooser(position, strategy, effort, seed, avoid).choose())
