"""The rules that Alquerque shares with Lahti. Tests run for Black, and again for White on the board turned round."""

import pytest

import fairboard
from tests.games.sketches import scene_of, sketch, tap_refusal
from tests.helpers import Seen, play, refusal

TURNED_ROUND = {"mirror": True, "flip": True, "exchange": "xo"}


def discs(black, white):
    return sketch(5, black, white)


CORNERS = discs("a1 b1", "e5 d5")
SHUT_IN = discs("a1", "a2 a3 b1 c1 b2 c3")


@pytest.fixture(params=[{}, TURNED_ROUND], ids=["black", "white"])
def board(request):
    return Seen("alquerque", **request.param)


def test_the_fixed_start_leaves_only_the_throne_empty():
    assert fairboard.new("alquerque", setup="fixed").position_text() == "ooooo/ooooo/oo.xx/xxxxx/xxxxx turn=0"


def test_the_sides_place_in_turn_off_the_throne_and_capture_nothing():
    game = play(fairboard.new("alquerque"), "@a1 a2")
    assert game.position_text() == f"{discs('a1', 'a2')} turn=0 place=22"
    assert "throne stays empty" in refusal(game, "@c3")
    assert "already a piece on a2" in refusal(game, "@a2")
    assert "you could play is @" in refusal(game, "a1-a3")
    assert "only when you cannot move" in refusal(game, "pass")
    for placed in range(2, 24):
        assert (game.to_move, len(game.legal_turns())) == (placed % 2, 24 - placed)
        game.play(game.legal_turns()[0])
    assert game.to_move == 0
    assert all(turn.split("-")[1] == "c3" for turn in game.legal_turns())


def test_a_disc_steps_any_way_and_only_even_points_have_diagonals(board):
    board(discs("b2 d3", "a5 e5")).offers("b2-a1 b2-a2 b2-a3 b2-b1 b2-b3 b2-c1 b2-c2 b2-c3 d3-c3 d3-e3 d3-d2 d3-d4")


@pytest.mark.parametrize("jump", ["c4 c5", "d4 e5", "d3 e3", "d2 e1", "c2 c1", "b2 a1", "b3 a3", "b4 a5"])
def test_a_disc_must_capture_in_any_direction(board, jump):
    victim, landing = jump.split()
    board(discs("c3 e4", victim)).offers(f"c3-{landing}", starting="c3")
    assert board.text("e4-e3") not in board.game.legal_turns()


def test_there_is_no_jump_where_there_is_no_line(board):
    board(discs("b1 e1", "c2 e5")).refuses("b1-d3", "along the lines")


def test_only_the_longest_chain_is_legal_and_nothing_is_promoted(board):
    board(discs("a3 e1", "a4 b5 e2")).offers("a3-a5-c5")
    board.refuses("e1-e3", "You must capture 2 pieces, from a3")
    board.play("a3-a5-c5").shows(discs("c5 e1", "e2"))


def test_a_side_that_is_shut_in_passes_and_no_other_may(board):
    board(SHUT_IN).offers("pass")
    board.play("pass").goes_on_with(1)
    board.refuses("pass", "only when you cannot move")


def test_capturing_every_disc_wins(board):
    board(discs("a1 e5", "a2")).play("a1-a3").ends([0], "captured")


def test_a_last_disc_wins_on_the_throne_and_any_other_does_not(board):
    board(discs("b2", "e5 d5")).play("b2-c3").ends([0], "on the throne")
    board(discs("b2 a1", "e5 d5")).play("b2-c3").goes_on_with(1)


def test_passing_over_the_throne_in_a_chain_does_not_win(board):
    board(discs("a1", "b2 d3 a5 b5")).play("a1-c3-e3").goes_on_with(1)


def test_a_capture_that_leaves_one_enemy_on_the_throne_loses(board):
    board(discs("a1 e1", "a2 c3")).play("a1-a3").ends([1], "on the throne")


def test_forty_turns_without_a_capture_draw_but_repetition_does_not(board):
    board(CORNERS).play("a1-a2 e5-e4 a2-a1 e4-e5 " * 9 + "a1-a2 e5-e4 a2-a1").goes_on_with(1)
    board.play("e4-e5").ends([], "40 turns")


def test_a_pass_counts_towards_the_limit_and_a_capture_starts_it_again(board):
    board(SHUT_IN, quiet=39).play("pass").ends([], "40 turns")
    board(discs("a1 b1", "a2 e5 d5"), quiet=39).play("a1-a3 e5-e4").goes_on_with(0)


def test_a_win_on_the_last_turn_stands(board):
    board(discs("b2", "e5 d5"), quiet=39).play("b2-c3").ends([0], "on the throne")


def test_a_last_disc_is_shown_as_a_king_and_the_throne_lights_up(board):
    scene = scene_of(board(discs("a1", "e5 d5")))
    assert [piece.at for piece in scene.pieces if piece.kind.art == "king"] == [board.text("a1")]
    assert scene.overlay
    assert not scene_of(board(CORNERS)).overlay


def test_refusals_say_why(board):
    board(CORNERS).refuses("a1-a3", "one step")
    board.refuses("a1-b1", "already a piece on b1")
    board.refuses("@c2", "no pieces to place")
    assert "nowhere to go" in str(tap_refusal(board(SHUT_IN), "a1"))


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        ("ooooo/ooooo/ooxxx/xxxxx/xxxxx", "at most 12"),
        (discs("a1", ""), "must have a piece"),
        (discs("a1", "") + " place=23 turn=0", "place in turn"),
        (discs("a1", "a2") + " place=20", "nothing is captured"),
        (discs("c3", "") + " place=23 turn=1", "throne stays empty"),
    ],
)
def test_impossible_positions_are_refused(start, reason):
    with pytest.raises(fairboard.FairboardError, match=reason):
        fairboard.new("alquerque", start=start)


def images_of(*ways):
    """Seat 0 always places first, so the sides are exchanged only after the set-up."""

    def images(game):
        rows, *fields = game.position_text().split()
        place = "".join(field for field in fields if field.startswith("place="))
        for way in ways:
            if not (place and "exchange" in way):
                seen = Seen(game.id, **way)(rows, turn=game.to_move, fields=place)
                yield seen.game, seen.text

    return images


symmetric_images = images_of({"mirror": True}, {"transpose": True}, TURNED_ROUND)
