"""Every test runs for both seats, in all four reflections of the board."""

import itertools

import pytest

import fairboard
from tests.helpers import Seen, on_a_grid

WAYS = [Seen("fandango", m, f, exchange=e) for m, f, e in itertools.product([False, True], [False, True], ["", "xo"])]
EITHER_WAY = """
    . . . . . . . . x
    . . . . . . . . .
    . x x o . x x . x
    . . . . . . . . .
    o . . . . . . . .
"""
A_CHAIN = """
    . . . . . . . . x
    . . . . . . . . .
    . . . . . x . . .
    . . . o . . . . .
    o . . x . . . . .
"""
BACK_TO_THE_START = """
    . . . . . . . . x
    . . . . . . . . .
    . . . . . x . . .
    . . . o . . . . .
    . . x x . . . . .
"""
FAR_APART = "........x/........./........./........./o........"


@pytest.fixture(params=WAYS, ids=repr)
def board(request):
    return request.param


def test_white_starts():
    game = fairboard.new("fandango")
    assert game.legal_turns() == ["d2Ae3", "d3Ae3", "d3We3", "e2Ae3", "f2Ae3"]
    assert "White (o) to move" in str(game)


def test_only_even_points_have_diagonals(board):
    board(FAR_APART.replace("o........", ".o.......")).offers("b1-a1 b1-b2 b1-c1")
    board.refuses("b1-c2", "along a line")
    board(FAR_APART.replace("o........", "..o......")).offers("c1-b1 c1-b2 c1-c2 c1-d1 c1-d2")


def test_where_both_rows_exist_the_mover_picks_one(board):
    board(EITHER_WAY).offers("d3-d2 d3-d4 d3Ae3 d3We3", starting="d3")
    board.refuses("d3-e3", "more than one turn")


def test_approach_takes_the_whole_unbroken_row(board):
    board(EITHER_WAY).play("d3Ae3").shows("........x/........./.xx.o...x/........./o........")


def test_withdrawal_takes_the_whole_unbroken_row(board):
    board(EITHER_WAY).play("d3We3").shows("........x/........./....oxx.x/........./o........")


def test_a_friend_breaks_a_row(board):
    board("........./........./o.xox..../........./.........").play("a3Ab3")
    board.shows("........./........./.o.ox..../........./.........")


def test_a_plain_step_is_allowed_though_a_capture_exists(board):
    board(A_CHAIN).play("a1-a2").goes_on_with(1)


@pytest.mark.parametrize("options", [{"must_capture": True}, {"variant": "standard"}])
def test_unless_capture_is_compulsory(board, options):
    board(A_CHAIN, **options).refuses("a1-a2", "You must capture, with the piece on d2")
    board(FAR_APART, **options).offers("a1-a2 a1-b1 a1-b2")


def test_a_step_that_can_capture_does(board):
    board("........x/........./o.x....../........./.........").play("a3-b3")
    assert board.game.history == [board.text("a3Ab3")]
    board("........x/........./o.x....../........./.........").refuses("a3Wb3", "towards (A)")


def test_a_chain_must_go_on(board):
    board(A_CHAIN).offers("d2Wd3Ae3", starting="d2W")
    board.refuses("d2Wd3", "The piece on d3 must go on")
    board.refuses("d2Wd3-c3", "You must capture")


def test_a_chain_goes_neither_on_nor_back_along_its_line(board):
    board("........./........./xo..x..../........./........x").offers("b3Wc3", starting="b3W")
    board.refuses("b3Wc3Ad3", "The turn ends on c3")
    board(EITHER_WAY).offers("d3Ae3", starting="d3A")


def test_the_ban_on_a_line_is_forgotten_by_the_next_turn(board):
    board("........./........./xo..x..../........./........x").play("b3Wc3 i1-i2 c3Ad3").goes_on_with(1)


def test_a_chain_may_revisit_a_point(board):
    board(BACK_TO_THE_START).offers("d2Wd3Ae3Ad2", starting="d2Wd3")


def test_in_fanorona_a_chain_may_stop_and_may_not_revisit(board):
    board(BACK_TO_THE_START, variant="standard").offers("d2Wd3 d2Wd3Ae3", starting="d2Wd3")
    board.play("d2Wd3").shows("........x/........./...o.x.../........./..x......")


def test_an_exact_spelling_beats_an_abbreviation(board):
    board(A_CHAIN, variant="standard").play("d2-e3")
    assert board.game.history == [board.text("d2Wd3Ae3")]
    board(A_CHAIN).play("d2-e3")
    assert board.game.history == [board.text("d2-e3")]


def test_taking_the_last_piece_wins(board):
    board("........./........./o.xx...../........./.........", quiet=99).play("a3Ab3").ends([0], "captured")


def test_a_blocked_side_loses(board):
    board("""
        . . . . . . . . .
        . . . . . . . . .
        . o . . . . . . .
        o . . . . . . . .
        x o . . . . . . .
    """).play("b3-b2").ends([0], "no move left")


def test_the_third_occurrence_draws(board):
    board(FAR_APART).play("a1-a2 i5-i4 a2-a1 i4-i5 " * 2).ends([], "three times")


def test_a_hundred_turns_without_a_capture_draw(board):
    board(FAR_APART, quiet=98).play("a1-a2").goes_on_with(1)
    board.play("i5-i4").ends([], "100 turns")
    board(EITHER_WAY, quiet=99).play("d3Ae3").goes_on_with(1)


def test_fanorona_always_compels_capture():
    assert fairboard.new("fandango", variant="standard").options["must_capture"] is True
    with pytest.raises(fairboard.FairboardError, match="must_capture must be True"):
        fairboard.new("fandango", variant="standard", must_capture=False)


symmetric_images = on_a_grid({"mirror": True}, {"flip": True}, {"exchange": "xo"})
