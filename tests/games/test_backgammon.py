"""Each side's pieces are given in its own numbering, so every test runs for both seats."""

import re
from collections import Counter

import pytest

import fairboard
from tests.helpers import play, refusal

USUAL = "24:2,13:5,8:3,6:5"


@pytest.fixture(params=[0, 1])
def seat(request):
    return request.param


@pytest.fixture
def board(seat):
    def set_up(mine, theirs, dice, turns=10, **options):
        rows = f"{mine}/{theirs}" if seat == 0 else f"{theirs}/{mine}"
        return fairboard.new("backgammon", start=f"{rows} turn={seat} dice={dice} turns={turns}", **options)

    return set_up


def blocks(*points):
    """The other side's pieces, two on each of these points of the mover's."""
    return ",".join(f"{25 - point}:2" for point in points)


def side(game, seat):
    return game.position_text().split()[0].split("/")[seat]


def test_the_opening_throw_is_never_a_double():
    game = fairboard.new("backgammon")
    assert (game.to_move, len(game.legal_turns())) == (fairboard.CHANCE, 15)
    assert "cannot be a double" in refusal(game, "roll:33")
    assert play(game, "roll:31").to_move == 0
    assert len(play(game, "8/5,6/5").legal_turns()) == 21


@pytest.mark.parametrize(("turns", "tickets"), [(0, 30), (1, 36)])
def test_the_dice_are_fair(turns, tickets):
    games = (fairboard.new("backgammon", seed=seed, start=f"1:1/1:1 turns={turns}") for seed in range(3600))
    rolls = Counter(game.roll() for game in games)
    expected = {roll: 3600 * (1 if roll[5] == roll[6] else 2) / tickets for roll in rolls}
    assert sum(expected.values()) == 3600
    assert sum((rolls[roll] - due) ** 2 / due for roll, due in expected.items()) < 36  # chi-squared, p > 0.001


def test_a_double_is_four_steps(board):
    assert board("24:1", "2:1", "33").legal_turns() == ["24/21,21/18,18/15,15/12"]


def test_sequences_with_one_result_are_one_turn_spelled_by_the_greatest(board):
    assert board("13:1", "2:1", "21").legal_turns() == ["13/12,12/10"]


def test_a_hit_on_the_way_makes_another_turn(board, seat):
    game = board("13:1", "14:1", "21")
    assert game.legal_turns() == ["13/11,11/10", "13/12,12/10"]
    assert "more than one turn" in refusal(game, "13/10")
    assert side(play(game, "13/11/10"), 1 - seat) == "bar:1"


def test_every_stop_must_be_open(board):
    game = board("13:1", blocks(12, 11), "21")
    assert game.legal_turns() == ["pass"]
    assert "must pass" in refusal(game, "13/10")


def test_all_on_the_bar_enter_before_anything_else_moves(board):
    game = board("bar:2,13:2", blocks(19), "63")
    assert game.legal_turns() == ["bar/22"]
    assert "must come in first" in refusal(game, "13/7")
    assert "After bar/22, no more" in refusal(game, "13/7,bar/22")


def test_a_player_shut_out_still_rolls_and_passes(board, seat):
    game = board("bar:1,13:2", blocks(19, 20, 21, 22, 23, 24), "65")
    assert game.legal_turns() == ["pass"]
    assert play(game, "pass roll:21").to_move == 1 - seat


def test_both_dice_are_used_if_any_order_allows(board):
    game = board("24:1,13:1", blocks(18, 17, 6), "61")
    assert game.legal_turns() == ["24/23,13/7"]
    assert "play both dice" in refusal(game, "13/12")
    assert "all of the roll" in refusal(game, "13/7")


def test_looking_across_entering(board):
    assert board("bar:1,3:1", blocks(19), "61").legal_turns() == ["bar/24,24/18"]


def test_looking_across_bearing_off(board):
    """The six can be played only once the one has brought the last piece home."""
    assert board("7:1,5:2", blocks(1), "61").legal_turns() == ["7/6,6/off"]


def test_where_only_one_die_can_be_played_it_is_the_larger(board):
    game = board("24:1", blocks(13), "65")
    assert game.legal_turns() == ["24/18"]
    assert "must be the larger" in refusal(game, "24/19")
    assert board("24:1", blocks(18, 13), "65").legal_turns() == ["24/19"]


def test_as_much_of_a_double_is_played_as_can_be(board):
    assert board("24:1", blocks(12), "44").legal_turns() == ["24/20,20/16"]


def test_bearing_off_needs_every_piece_home(board):
    assert "home before" in refusal(board("13:1,3:2", "2:1", "31"), "3/off,13/12")


def test_an_oversized_die_takes_from_the_highest_point_only(board):
    game = board("4:1,3:1,2:1", "2:1", "65")
    assert game.legal_turns() == ["4/off,3/off"]
    assert "highest point" in refusal(game, "2/off")
    assert board("6:1,2:1", blocks(1), "55").legal_turns() == ["pass"]


def test_bearing_off_is_not_compulsory(board):
    assert "6/5,6/4" in board("6:2,2:1,1:1", "2:1", "21").legal_turns()


def test_the_game_ends_with_the_last_piece(board, seat):
    game = board("1:1", "2:1", "66")
    assert game.legal_turns() == ["1/off"]
    assert play(game, "1/off").outcome.winners == (seat,)


def test_the_last_piece_uses_both_dice_if_it_can(board):
    assert play(board("6:1", "2:1", "61"), "6/off").history == ["6/5,5/off"]


@pytest.mark.parametrize(
    ("loser", "book", "standard"),
    [
        ("6:14", 1, 1),
        ("bar:1,6:13", 1, 1),
        ("6:15", 1, 2),
        ("18:1,6:14", 1, 2),
        ("19:1,6:14", 1, 3),
        ("bar:1,6:14", 1, 3),
    ],
)
def test_what_a_win_is_worth(board, seat, loser, book, standard):
    for variant, worth in (("book", book), ("standard", standard)):
        scores = play(board("1:1", loser, "21", variant=variant), "1/off").outcome.scores
        assert (scores[seat], scores[1 - seat]) == (worth, 0)


def test_two_thousand_turns_draw_but_a_win_on_the_last_stands(board, seat):
    assert play(board("24:1", "2:1", "65", turns=1998), "24/13").outcome is None
    assert play(board("24:1", "2:1", "65", turns=1999), "24/13").outcome.winners == ()
    assert play(board("1:1", "2:1", "65", turns=1999), "1/off").outcome.winners == (seat,)


@pytest.mark.parametrize(
    ("dice", "typed", "stored"),
    [
        ("31", "6/5 8/5", "8/5,6/5"),
        ("31", "8-5, 6-5", "8/5,6/5"),
        ("65", "24/13", "24/18,18/13"),
        ("65", "24 / 18 / 13", "24/18,18/13"),
        ("66", "13/7(2) 24/18(2)", "24/18,24/18,13/7,13/7"),
        ("22", "13/9 (2)", "13/11,13/11,11/9,11/9"),
        ("21", "13/11 11/10", "13/11,11/10"),
        ("43", "13/9 9/6", "13/10,10/6"),
    ],
)
def test_turns_may_be_typed_as_players_write_them(board, dice, typed, stored):
    game = board(USUAL, USUAL, dice)
    game.play(typed)
    assert game.history == [stored]


@pytest.mark.parametrize("typed", ["roll:31", "ROLL:13", "31", "1-3", "roll 3 1"])
def test_rolls_may_be_typed_loosely(typed):
    game = fairboard.new("backgammon")
    game.play(typed)
    assert game.history == ["roll:31"]


@pytest.mark.parametrize(
    ("turn", "reason"),
    [
        ("pass", "You can move"),
        ("roll:21", "rolled already"),
        ("9/6,6/5", "no piece there"),
        ("6/9", "towards home"),
        ("13/12", "block that point"),
        ("13/7", "do not take that piece there"),
        ("8/5,6/5,6/5", "no more of the roll"),
        ("6/5(4) 8/5", "more than the roll"),
        ("8/5,six", "not a turn"),
    ],
)
def test_refusals_say_why(board, turn, reason):
    assert reason in refusal(board(USUAL, USUAL, "31"), turn)


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        ("6:16/6:1", "at most 15"),
        ("6:1/19:1", "Both sides"),
        ("-/-", "Only one"),
        ("6:1/6:1 dice=70", "dice"),
        ("6:1", "one row"),
    ],
)
def test_impossible_positions_are_refused(start, reason):
    with pytest.raises(fairboard.FairboardError, match=reason):
        fairboard.new("backgammon", start=start)


def symmetric_images(game):
    rows, fields = game.position_text().split(" ", 1)
    fields = re.sub(r"turn=(\d)", lambda found: f"turn={1 - int(found[1])}", fields)
    yield fairboard.new(game.id, start=f"{'/'.join(rows.split('/')[::-1])} {fields}", **game.options), str
