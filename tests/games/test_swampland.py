"""Tests are written for seat 0, and run for all four seats with the board turned to suit."""

import re

import pytest

import fairboard
from tests.helpers import play, refusal, rows_of

BARE = "......../" * 8
A_WAY_ACROSS = """
    . . I . . . . .
    . . I . . . . .
    . . I . . . . .
    . . I . V . . .
    . . I . V . . .
    . P P . V V V .
    . P P . . . . .
    . P . . . . . .
"""
BOTH_WAYS_ACROSS = """
    . . I . . . . .
    . . I . . . . .
    . . I . . . . .
    . . I . . . . L
    . . I . L L L L
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
"""
ROOM_FOR_ONE_MORE = """
    F . . . . P P .
    F F F . . P P P
    . F N N N . . .
    . N N . . Y I .
    L . V . Y Y I .
    L . V . . Y I .
    L . V V V Y I .
    L L . . . . I .
"""
# Nothing fits. Only the first seat could get across, and only by entering on a1, b1 or c1.
FULL = """
    . . F U . U . .
    . F F U U U . .
    P . F F T . Y .
    P P T T T . Y .
    P P . . T . Y Y
    V L L L L . Y .
    V L . . . N N N
    V V V . N N . .
"""


def turned(turn, quarters, size=8):
    """Cell names a quarter turn clockwise at a time, which takes each seat's bank to the next seat's."""
    for _ in range(quarters):
        turn = re.sub(r"\b([a-j])(\d+)", lambda found: f"{chr(96 + int(found[2]))}{size + 97 - ord(found[1])}", turn)
    return turn


class Swamp:
    """A four-player game, seen from one seat. `pawns` and `turn` count from that seat."""

    def __init__(self, seat):
        self.seat = seat

    def __call__(self, diagram, pawns="reeds", turn=0, **options):
        rows = rows_of(diagram)
        self.size = len(rows)
        for _ in range(self.seat):
            rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        places = [*self.text(pawns).split(), "reeds", "reeds", "reeds"][:4]
        places = ",".join(places[(seat - self.seat) % 4] for seat in range(4))
        start = f"{'/'.join(rows)} pawns={places} turn={(turn + self.seat) % 4}"
        if "advantage" in options:
            options["weaker"] = (options.get("weaker", 0) + self.seat) % 4
        self.game = fairboard.new("swampland", players=4, start=start, **options)
        return self

    def text(self, turn):
        return turned(turn, self.seat, self.size)

    def walks(self, places):
        assert [turn for turn in self.game.legal_turns() if "," not in turn] == sorted(self.text(places).split())

    def refuses(self, turn, reason):
        assert reason in refusal(self.game, self.text(turn))


@pytest.fixture(params=range(4))
def swamp(request):
    return Swamp(request.param)


def two_players(diagram, pawns, turn=0, turns=None, **options):
    fields = f"pawns={pawns} turn={turn}" + (f" turns={turns}" if turns else "")
    return fairboard.new("swampland", start=f"{diagram} {fields}", **options)


def test_a_shape_goes_anywhere_on_bare_swamp_once(swamp):
    swamp(A_WAY_ACROSS).refuses("L,c4,d4,d5,d6,d7", "wholly on bare swamp")
    swamp.refuses("I,h1,h2,h3,h4,h5", "laid already")
    swamp.refuses("T,h1,h2,h3,h4,g1", "make the shape L, not T")
    swamp.refuses("a1,a2,a3,a4,h8", "do not make a pentomino")
    swamp.game.play(swamp.text("g1 h4 h3 h2 h1"))
    assert swamp.game.history == ["L," + ",".join(sorted(swamp.text("g1 h1 h2 h3 h4").split()))]


def test_ranks_are_sorted_as_numbers():
    assert play(fairboard.new("swampland", size=10), "i,a10,a6,a7,a8,a9").history == ["I,a6,a7,a8,a9,a10"]


def test_from_the_reeds_a_pawn_steps_to_a_free_cell_of_its_home_line(swamp):
    swamp(BARE).walks("")
    swamp(A_WAY_ACROSS).walks("b1")
    swamp.refuses("b2", "first row")
    swamp.refuses("a1", "bare swamp")
    swamp(A_WAY_ACROSS, "reeds b1").walks("")


def test_a_plain_cell_gives_one_step_to_a_side_and_dots_on_the_way_add_nothing(swamp):
    swamp(A_WAY_ACROSS, "b1").walks("b2")
    swamp.refuses("c2", "1 step")


def test_dots_give_up_to_that_many_steps_by_any_route_but_not_back(swamp):
    swamp(A_WAY_ACROSS, "b2").walks("b1 b3 c2 c3 c4")
    swamp.refuses("b2", "another square")


def test_pawns_are_not_passed(swamp):
    swamp(A_WAY_ACROSS, "b2 c3").walks("b1 b3 c2")
    swamp.refuses("c3", "Another pawn")


def test_a_pawn_leaves_only_from_its_far_line(swamp):
    swamp(A_WAY_ACROSS, "c7").walks("c6 c8")
    swamp(A_WAY_ACROSS, "c8").walks("c7 out")
    swamp(A_WAY_ACROSS, "b1").refuses("reeds", "opposite bank")


def test_going_out_is_one_of_the_steps(swamp):
    crosses = "..X...../.XXX..../..X..T../.....T../....TTT./" + "......../" * 3
    swamp(crosses, "c7").walks("b7 c6 c8 d7 out")
    swamp("......../" + crosses.removesuffix("......../"), "c6").walks("b6 c5 c7 d6")


def test_passing_is_only_for_a_seat_that_can_do_nothing(swamp):
    swamp(BARE).refuses("pass", "only when")


def test_a_pawn_that_is_shut_in_passes():
    game = two_players(FULL, "a2,a1", turn=1)
    assert game.legal_turns() == ["b1"]
    game = fairboard.new("swampland", players=3, start=f"{FULL} pawns=a2,a1,b1 turn=1")
    assert game.legal_turns() == ["pass"]
    assert play(game, "pass").to_move == 2


@pytest.mark.parametrize(("pawns", "winners"), [("a1,a7", ()), ("a2,a7", (0,)), ("a1,c6", (1,))])
def test_a_laying_that_bogs_the_game_ends_it_in_mid_round(pawns, winners):
    game = two_players(ROOM_FOR_ONE_MORE, pawns)
    assert game.outcome is None
    assert play(game, "U,d3,d4,d5,e3,e5").outcome.winners == winners
    assert "Nobody could get across" in game.outcome.reason


def test_a_full_board_is_not_bogged_while_a_pawn_could_walk_out():
    assert play(two_players(FULL, "reeds,reeds"), "a1").outcome is None
    assert play(two_players(FULL, "reeds,reeds"), "f1").outcome.winners == (0,)


def test_other_pawns_are_ignored_in_judging_a_bog():
    assert two_players(FULL, "a1,e4").outcome is None


def test_the_round_is_completed():
    game = play(two_players(A_WAY_ACROSS, "c8,reeds"), "out")
    assert (game.outcome, game.to_move) == (None, 1)
    assert play(game, "L,h1,h2,h3,h4,g1").outcome.winners == (0,)


def test_the_last_seat_of_a_round_wins_at_once():
    assert play(two_players(BOTH_WAYS_ACROSS, "c8,h4", turn=1), "out").outcome.winners == (1,)


def test_two_pawns_out_in_one_round_share_the_win():
    assert play(two_players(BOTH_WAYS_ACROSS, "c8,h4"), "out out").outcome.winners == (0, 1)


@pytest.mark.parametrize(("pawns", "winners"), [("c7,e4", (0,)), ("c4,g4", (1,)), ("c6,e4", ()), ("reeds,e4", (1,))])
def test_after_fifty_rounds_the_fewest_steps_left_win(pawns, winners):
    game = play(two_players(BOTH_WAYS_ACROSS, pawns, turns=98), "X,b2,c1,c2,c3,d2")
    assert game.outcome is None
    step = chr(ord(pawns[-2]) + 1) + "4"
    assert play(game, step).outcome.winners == winners
    assert "50 rounds" in game.outcome.reason


def test_getting_out_in_the_last_round_stands():
    assert "across" in play(two_players(BOTH_WAYS_ACROSS, "c8,e4", turns=98), "out f4").outcome.reason


def test_slight_the_weaker_seat_starts_and_wins_alone_at_once():
    assert fairboard.new("swampland", players=3, advantage="slight", weaker=2).to_move == 2
    for weaker in (0, 1):
        game = two_players(BOTH_WAYS_ACROSS, "c8,h4", turn=weaker, advantage="slight", weaker=weaker)
        assert play(game, "out").outcome.winners == (weaker,)


def test_slight_rounds_begin_with_the_weaker_seat():
    game = two_players(BOTH_WAYS_ACROSS, "c8,h4", turn=0, advantage="slight", weaker=1)
    assert play(game, "out").outcome.winners == (0,)


def test_big_the_weaker_pawn_keeps_to_the_inner_board(swamp):
    two_strips = "..L......./" * 3 + "..LL....../" + "........../" + "..I......./" * 5
    swamp(two_strips, advantage="big").walks("c2")
    swamp(two_strips, "c2", advantage="big").refuses("c1", "inside the dashed line")
    swamp(two_strips, "c9", advantage="big").walks("c8 out")
    swamp(two_strips, "c9", advantage="big", weaker=1).walks("c8 c10")
    assert "I,a1,a2,a3,a4,a5" in fairboard.new("swampland", advantage="big", size=8).legal_turns()


def test_greatest_only_the_weaker_seat_lays_dotted_shapes(swamp):
    assert {turn[0] for turn in swamp(BARE, advantage="greatest").game.legal_turns()} == set("FILNPTUVWXYZ")
    assert {turn[0] for turn in swamp(BARE, advantage="greatest", weaker=1).game.legal_turns()} == set("ILNVYZ")
    swamp.refuses("X,b2,c1,c2,c3,d2", "dotted shapes")


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (f"{A_WAY_ACROSS} pawns=a1,reeds", "cannot stand"),
        (f"{A_WAY_ACROSS} pawns=b1,b1", "cannot stand"),
        (f"{A_WAY_ACROSS} pawns=b1", "2 pawns"),
        (f"{A_WAY_ACROSS} pawns=reeds,out turn=1", "earlier round"),
        (f"{A_WAY_ACROSS} turn=1 turns=4", "another seat"),
        (A_WAY_ACROSS.replace("V", "T"), "marked T"),
    ],
)
def test_impossible_positions_are_refused(start, reason):
    with pytest.raises(fairboard.FairboardError, match=reason):
        fairboard.new("swampland", start=start)


def symmetric_images(game):
    """Two players' banks are mirror images about the long diagonal."""

    def mirrored(turn):
        letter, *cells = re.sub(r"([a-h])([1-8])", lambda f: f"{chr(96 + int(f[2]))}{ord(f[1]) - 96}", turn).split(",")
        return ",".join([letter, *sorted(cells)])

    rows, pawns, *_ = game.position_text().split()
    board = "/".join("".join(column) for column in list(zip(*rows.split("/")[::-1], strict=True))[::-1])
    places = ",".join(map(mirrored, pawns.removeprefix("pawns=").split(",")[::-1]))
    if "out" not in places:
        yield fairboard.new(game.id, start=f"{board} pawns={places} turn={1 - game.to_move}"), mirrored
