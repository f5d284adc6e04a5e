"""OpenSpiel plays one hop an action, and draws after 40 moves without a capture where Fairboard plays on."""

import random

import pytest

import fairboard


def turns_of(state):
    """Each whole turn's text, and the state that it leads to."""
    for action in state.legal_actions():
        hop, after = state.action_to_string(action), state.child(action)
        origin, target = hop[:2], hop[2:]
        captures = abs(int(origin[1]) - int(target[1])) == 2
        if captures and after.current_player() == state.current_player():
            yield from ((f"{origin}x{rest}", end) for rest, end in turns_of(after))
        else:
            yield f"{origin}{'x' if captures else '-'}{target}", after


@pytest.mark.parametrize("seed", range(30))
def test_random_games_agree(pyspiel, seed):
    game, state = fairboard.new("checkers"), pyspiel.load_game("checkers").new_initial_state()
    chooser = random.Random(seed)
    while not state.is_terminal() and game.outcome is None:
        theirs = dict(turns_of(state))
        assert (game.to_move, game.legal_turns()) == (state.current_player(), sorted(theirs))
        game.play(chooser.choice(sorted(theirs)))
        state = theirs[game.history[-1]]
    their_winners = tuple(seat for seat, value in enumerate(state.returns()) if value > 0)
    assert (game.outcome.winners if game.outcome else ()) == their_winners
