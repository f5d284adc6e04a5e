"""OpenSpiel plays the `standard` variant, with a removal as an action of its own. Only the draws differ.

It draws once 200 turns have been made in all, and knows no repetition. Fairboard draws at a position's third
occurrence or after 100 turns with no placement or removal, and has no limit on the whole game.
"""

import random

import pytest

import fairboard

THEIR_LAST_TURN = 200
# OpenSpiel numbers the points from the top left. An action is a point, or 24 + 24 * origin + target.
POINTS = [
    point
    for rank in ("a7 d7 g7", "b6 d6 f6", "c5 d5 e5", "a4 b4 c4 e4 f4 g4", "c3 d3 e3", "b2 d2 f2", "a1 d1 g1")
    for point in rank.split()
]


def turns_of(state):
    """Each whole turn's text, and the state that it leads to."""
    for action in state.legal_actions():
        origin, target = divmod(action, len(POINTS))
        move, after = f"{POINTS[origin - 1]}-{POINTS[target]}" if origin else POINTS[target], state.child(action)
        if after.current_player() == state.current_player():
            yield from ((f"{move}x{POINTS[victim]}", after.child(victim)) for victim in after.legal_actions())
        else:
            yield move, after


@pytest.mark.parametrize("seed", range(30))
def test_random_games_agree(pyspiel, seed):
    game = fairboard.new("morris", variant="standard")
    state, chooser = pyspiel.load_game("nine_mens_morris").new_initial_state(), random.Random(seed)
    while not state.is_terminal() and game.outcome is None and len(game.history) < THEIR_LAST_TURN - 1:
        theirs = dict(turns_of(state))
        assert (game.to_move, game.legal_turns()) == (state.current_player(), sorted(theirs))
        game.play(chooser.choice(sorted(theirs)))
        state = theirs[game.history[-1]]
    their_winners = tuple(seat for seat, value in enumerate(state.returns()) if value > 0)
    assert (game.outcome.winners if game.outcome else ()) == their_winners
    assert state.is_terminal() == bool(their_winners)
