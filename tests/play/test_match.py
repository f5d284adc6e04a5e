import pytest

import fairboard

NAMES = ("Anna", "Ben")


def win(match, name):
    game, seats = match.next_game()
    if name:
        game.resign(1 - seats.index(name))
    else:
        game.agree_draw()
    return seats


def test_sides_change_and_the_score_runs():
    match = fairboard.Match("tablut", names=NAMES)
    assert (match.scores, match.outcome, match.games) == ((0, 0), None, [])
    assert (win(match, "Ben"), match.scores) == (("Anna", "Ben"), (0, 1))
    assert (win(match, "Anna"), match.scores, match.outcome) == (("Ben", "Anna"), (1, 1), None)
    win(match, "Anna")
    assert match.outcome == fairboard.Outcome((0,), (2, 1), "The highest total after 3 games.")


def test_a_best_of_ends_once_the_lead_cannot_be_caught():
    match = fairboard.Match("checkers", games=5, names=NAMES)
    for name in ("Ben", "Ben", None):
        win(match, name)
        assert match.outcome is None
    win(match, None)
    assert (match.outcome.winners, match.outcome.scores) == ((1,), (0, 2))
    with pytest.raises(fairboard.FairboardError, match="match is over"):
        match.next_game()


def test_equal_totals_tie():
    match = fairboard.Match("checkers", games=2, names=NAMES)
    for name in NAMES:
        win(match, name)
    assert match.outcome.winners == ()


def test_a_game_counts_only_while_it_is_finished():
    match = fairboard.Match("checkers", names=NAMES)
    win(match, "Anna")
    match.games[0].undo()
    assert match.scores == (0, 0)
    with pytest.raises(fairboard.FairboardError, match="not finished"):
        match.next_game()


def test_three_players_each_start_and_the_advantage_follows_its_player():
    match = fairboard.Match("swampland", names=["A", "B", "C"], players=3, advantage="slight", weaker=2)
    orders = []
    while match.outcome is None:
        game, seats = match.next_game()
        assert seats[game.to_move] == "C"
        game.resign(seats.index("A"))
        orders.append("".join(seats))
    assert (orders, match.outcome.winners, match.scores) == (["ABC", "BCA", "CAB"], (1, 2), (0, 3, 3))


def test_a_seed_gives_each_game_its_own_dice():
    def first_rolls():
        match = fairboard.Match("backgammon", games=9, seed=1)
        for _ in range(9):
            game, _seats = match.next_game()
            yield game.roll()
            game.agree_draw()

    assert list(first_rolls()) == list(first_rolls())
    assert len(set(first_rolls())) > 3


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"games": 0}, "from 1 to 99"),
        ({"names": ["Anna"]}, "2 texts"),
        ({"names": "AB"}, "2 texts"),
        ({"size": 9}, "no option"),
        ({"start": "?"}, "8 rows"),
    ],
)
def test_bad_matches_are_refused_at_once(keywords, message):
    with pytest.raises(fairboard.FairboardError, match=message):
        fairboard.Match("checkers", **keywords)
