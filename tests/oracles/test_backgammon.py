"""OpenSpiel spells turns differently and plays a double in two halves, so turns are compared by where they lead."""

import random
import re

import pytest

import fairboard


def rows_of(state):
    """As Fairboard writes them. OpenSpiel numbers the points from its first player's 24."""
    bar = re.search(r"Bar:(.*)", str(state))[1]
    rows = []
    for player, letter in enumerate("xo"):
        stacks = [(point, state.board(player, point - 1 if player else 24 - point)) for point in range(24, 0, -1)]
        rows.append(",".join(f"{place}:{n}" for place, n in [("bar", bar.count(letter)), *stacks] if n) or "-")
    return "/".join(rows)


def results_of(state):
    results = {}
    for action in state.legal_actions():
        after = state.child(action)
        goes_on = after.current_player() == state.current_player()
        results |= results_of(after) if goes_on else {rows_of(after): after}
    return results


def rows_after(game, turn):
    twin = game.copy()
    twin._add(turn)
    return twin.position_text().split()[0]


@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree(pyspiel, seed):
    game = fairboard.new("backgammon", seed=seed, variant="standard")
    state = pyspiel.load_game("backgammon", {"scoring_type": "full_scoring"}).new_initial_state()
    chooser = random.Random(seed)
    while game.outcome is None:
        dice = sorted(game.roll().removeprefix("roll:"))
        rolls = {action: state.action_to_string(action) for action in state.legal_actions()}
        state.apply_action(
            next(a for a, text in rolls.items() if sorted(text[-3:-1]) == dice and "O starts" not in text)
        )
        turns = list(game._definition.notation.turns(game._position))
        ours, theirs = {rows_after(game, turn): turn for turn in turns}, results_of(state)
        assert (game.to_move, len(turns), sorted(ours)) == (state.current_player(), len(theirs), sorted(theirs))
        rows = chooser.choice(sorted(ours))
        game.play(game._definition.notation.spell(game._position, ours[rows]))
        state = theirs[rows]
    assert game.outcome.scores == tuple(max(0, value) for value in state.returns())
