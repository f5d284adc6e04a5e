"""OpenSpiel spells turns differently and plays a double in two halves, so turns are compared by where they lead."""

import random

import pytest

import fairboard
from benchmarks.spiel import backgammon_turns, name_of, roll_too


@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree(pyspiel, seed):
    game = fairboard.new("backgammon", seed=seed, variant="standard")
    state = pyspiel.load_game("backgammon", {"scoring_type": "full_scoring"}).new_initial_state()
    chooser = random.Random(seed)
    while game.outcome is None:
        roll_too(state, game.roll())
        turns = game.legal_turns()
        ours, theirs = {name_of(game, turn): turn for turn in turns}, dict(backgammon_turns(state))
        assert (game.to_move, len(turns), sorted(ours)) == (state.current_player(), len(theirs), sorted(theirs))
        rows = chooser.choice(sorted(ours))
        game.play(ours[rows])
        state = theirs[rows]
    assert game.outcome.scores == tuple(max(0, value) for value in state.returns())
