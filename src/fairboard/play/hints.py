"""A good turn for whoever is to move."""

from dataclasses import replace

from fairboard.core.words import _
from fairboard.games.hint import Hint
from fairboard.play.bot import think
from fairboard.play.game import Game
from fairboard.search.effort import SKILLS

EFFORT = replace(SKILLS[20], seconds=2)


def hint(game: Game) -> Hint:
    """From the game's solver, if it has one. Asking twice gives the same answer."""
    game._check_not_over()
    if solver := game._definition.hint:
        return solver(game._position)
    turn = think(game, EFFORT, seed=0)
    return Hint(_("Try {turn}.").format(turn=game._definition.notation.spell(game._position, turn)), turn)
