"""OpenSpiel plays the `standard` variant, with a removal as an action of its own. Only the draws differ.

It draws once 200 turns have been made in all, and knows no repetition. Fairboard draws at a position's third
occurrence or after 100 turns with no placement or removal, and has no limit on the whole game.
"""

import random

import pytest

import fairboard
from benchmarks.spiel import morris_turns

THEIR_LAST_TURN = 200


@pytest.mark.parametrize("seed", range(30))
def test_random_games_agree(pyspiel, seed):
    game = fairboard.new("morris", variant="standard")
    state, chooser = pyspiel.load_game("nine_mens_morris").new_initial_state(), random.Random(seed)
    while not state.is_terminal() and game.outcome is None and len(game.history) < THEIR_LAST_TURN - 1:
        theirs = dict(morris_turns(state))
        assert (game.to_move, game.legal_turns()) == (state.current_player(), sorted(theirs))
        game.play(chooser.choice(sorted(theirs)))
        state = theirs[game.history[-1]]
    their_winners = tuple(seat for seat, value in enumerate(state.returns()) if value > 0)
    assert (game.outcome.winners if game.outcome else ()) == their_winners
    assert state.is_terminal() == bool(their_winners)
