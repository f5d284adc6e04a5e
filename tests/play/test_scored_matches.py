"""The matches that a game's own rules define."""

import pytest

import fairboard
from tests.helpers import play

NAMES = ("Anna", "Ben")


def played(match, *games):
    for turns in games:
        assert match.outcome is None
        play(match.next_game()[0], turns)
    return match.outcome


def test_in_pirates_whoever_loses_fewer_pirates_wins():
    start = "##B..##/##...##/......B/...p.../..p.p../##ppp##/##ppp## turn=1"
    match = fairboard.Match("pirates", names=NAMES, start=start)
    assert played(match, "d4-d3") is None
    game, seats = match.next_game()
    game.resign(1)
    assert (seats, match.outcome.winners, match.outcome.scores) == (("Ben", "Anna"), (1,), (15, 16))


def test_in_roundabouts_one_wide_win_outweighs_a_narrow_one():
    match = fairboard.Match("roundabouts", names=NAMES, start="....../....../....../....../o...../xx....")
    assert played(match, "b1xa2") is None
    match.next_game()[0].resign(1)
    assert match.outcome.winners == ()
    match.games[1].undo()
    match.games[1].resign(0)
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (3, 0))


def test_go_is_two_games_without_komi_and_adds_the_scores():
    match = fairboard.Match("go", names=NAMES, size=3)
    outcome = played(match, "b2 pass pass", "a1 c3 pass pass")
    assert [game.options["komi"] for game in match.games] == [0, 0]
    assert (outcome.winners, outcome.scores) == ((0,), (10, 1))


def test_go_with_komi_is_a_plain_best_of():
    match = fairboard.Match("go", games=2, size=3, komi=0.5)
    assert played(match, "b2 pass pass", "pass pass").scores == (2, 0)


def test_mancala_counts_seeds_over_18_in_every_agreed_round():
    match = fairboard.Match("mancala", games=3, names=NAMES, start="1,0,0,0,0,0/0,0,0,0,0,1 stores=21,13")
    assert played(match, "f1", "f1") is None
    assert played(match, "f1").scores == (8, 4)


def test_hex_partners_share_a_match():
    match = fairboard.Match("hex", games=1, players=4, size=2)
    assert played(match, "a1 b1 a2").winners == (0, 2)


def test_one_player_has_no_match():
    with pytest.raises(fairboard.FairboardError, match="two or more players"):
        fairboard.Match("solitaire")
