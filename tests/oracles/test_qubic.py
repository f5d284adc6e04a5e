"""OpenSpiel's gomoku in a cube of side four has the same rules. Neither has a limit: only a full cube is a draw."""

import random

import pytest

import fairboard
from benchmarks.spiel import qubic_turns


@pytest.mark.parametrize("seed", range(30))
def test_random_games_agree(pyspiel, seed):
    game, state = fairboard.new("qubic"), pyspiel.load_game("gomoku(dims=3,size=4,connect=4)").new_initial_state()
    chooser = random.Random(seed)
    while not state.is_terminal():
        theirs = dict(qubic_turns(state))
        assert (game.to_move, game.legal_turns()) == (state.current_player(), sorted(theirs))
        game.play(chooser.choice(sorted(theirs)))
        state = theirs[game.history[-1]]
    assert game.outcome.winners == tuple(seat for seat, value in enumerate(state.returns()) if value > 0)
