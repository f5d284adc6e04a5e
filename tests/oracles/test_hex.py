"""OpenSpiel's Hex is for two, and its swap mirrors the first piece and recolours it, where Fairboard's exchanges the
players' colours. Those are one game seen in a mirror, so after a swap the files and ranks of its turns are exchanged.
Neither has a repetition rule or a limit."""

import random

import pytest

import fairboard


@pytest.mark.parametrize("size", [3, 6, 11])
@pytest.mark.parametrize("swap", ["not allowed", "declined", "taken"])
@pytest.mark.parametrize("seed", range(5))
def test_random_games_agree(pyspiel, size, swap, seed):
    allowed = swap != "not allowed"
    game, chooser = fairboard.new("hex", size=size, swap=allowed), random.Random(seed)
    state = pyspiel.load_game("hex", {"board_size": size, "swap": allowed}).new_initial_state()

    def name(action):
        rank, file = divmod(action, size)[:: -1 if "swap" in game.history else 1]
        return "swap" if action == size * size else f"{chr(97 + file)}{rank + 1}"

    while game.outcome is None:
        theirs = {name(action): action for action in state.legal_actions()}
        assert (game.to_move, game.legal_turns()) == (state.current_player(), sorted(theirs))
        turn = "swap" if swap == "taken" and "swap" in theirs else chooser.choice(sorted(set(theirs) - {"swap"}))
        game.play(turn)
        state.apply_action(theirs[turn])
    assert state.is_terminal()
    assert game.outcome.winners == tuple(seat for seat, value in enumerate(state.returns()) if value > 0)
