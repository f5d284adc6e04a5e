"""A good turn for whoever is to move."""

from fairboard.core.words import _
from fairboard.games.hint import Hint
from fairboard.play.bot import Bot
from fairboard.play.game import Game

HINT_LEVEL = 7
LONGEST_HINT_SECONDS = 2


def hint(game: Game) -> Hint:
    """From the game's solver, if it has one. Asking twice gives the same answer."""
    game._check_not_over()
    if solver := game._definition.hint:
        return solver(game._position)
    turn = Bot(HINT_LEVEL, seed=0, seconds=LONGEST_HINT_SECONDS)._steps(game)
    return Hint(_("Try {turn}.").format(turn=game._definition.notation.spell(game._position, turn)), turn)
