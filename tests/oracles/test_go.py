"""OpenSpiel's Go is the `standard` variant, but for repetition and length.

It bans only the immediate retaking of a ko. It allows a longer cycle, and then ends the game as a draw, where Fairboard
bans the placement. So each placement that only OpenSpiel offers must bring back an earlier board, and none of those is
played. It stops after twice as many turns as there are points unless told otherwise, so it is given Fairboard's limit.
Its files skip the letter I, so turns are matched by number. It gives the winner but not the score.
"""

import random

import pytest

import fairboard


def board_of(state):
    rows = (line.split() for line in str(state).splitlines()[1:])
    return "/".join(row[1] for row in rows if len(row) == 2).translate(str.maketrans("+XO", ".xo"))


@pytest.mark.parametrize(("size", "komi"), [(3, 0.0), (5, 0.5), (9, 7.5), (13, 6.5)])
@pytest.mark.parametrize("seed", range(8))
def test_random_games_agree(pyspiel, size, komi, seed):
    game = fairboard.new("go", variant="standard", size=size, komi=komi)
    settings = {"board_size": size, "komi": komi, "max_game_length": 10 * size * size}
    state, chooser = pyspiel.load_game("go", settings).new_initial_state(), random.Random(seed)
    names = [f"{chr(97 + file)}{rank + 1}" for rank in range(size) for file in range(size)] + ["pass"]
    boards = {board_of(state)}
    while game.outcome is None:
        ours, theirs = game.legal_turns(), {names[action]: action for action in state.legal_actions()}
        assert game.to_move == state.current_player()
        assert set(ours) <= set(theirs)
        assert all(board_of(state.child(theirs[turn])) in boards for turn in set(theirs) - set(ours))
        turn = chooser.choice(ours)
        game.play(turn)
        state.apply_action(theirs[turn])
        assert game.position_text().split()[0] == board_of(state)
        assert turn == "pass" or board_of(state) not in boards
        boards.add(board_of(state))
    assert state.is_terminal()
    assert game.outcome.winners == tuple(seat for seat, value in enumerate(state.returns()) if value > 0)
