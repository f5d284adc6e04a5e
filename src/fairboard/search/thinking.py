"""The one way in to the search."""

from fairboard.core.position import Position
from fairboard.core.rng import Random
from fairboard.core.turns import Turn, after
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
        steps = Chooser(imagined, strategy, effort, seed, avoid).choose()
        if after(position, strategy.realise(steps)).key() == avoid:  # it turned up other cards than were imagined
            steps = Chooser(imagined, strategy, effort, seed, after(imagined, steps).key()).choose()
        return tuple(strategy.realise(steps))
    return tuple(Chooser(position, strategy, effort, seed, avoid).choose())
