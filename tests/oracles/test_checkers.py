"""OpenSpiel plays one hop an action, and draws after 40 moves without a capture where Fairboard plays on."""

import random

import pytest

import fairboard
from benchmarks.spiel import checkers_turns


@pytest.mark.parametrize("seed", range(30))
def test_random_games_agree(pyspiel, seed):
    game, state = fairboard.new("checkers"), pyspiel.load_game("checkers").new_initial_state()
    chooser = random.Random(seed)
    while not state.is_terminal() and game.outcome is None:
        theirs = dict(checkers_turns(state))
        assert (game.to_move, game.legal_turns()) == (state.current_player(), sorted(theirs))
        game.play(chooser.choice(sorted(theirs)))
        state = theirs[game.history[-1]]
    their_winners = tuple(seat for seat, value in enumerate(state.returns()) if value > 0)
    assert (game.outcome.winners if game.outcome else ()) == their_winners
