"""The counts and games that separate, slow implementations of the rules produced."""

import pytest

import fairboard
from fairboard.core.build import COMPILED
from tests.helpers import GAME_IDS, play, shared_lines

MOST_COUNTED_UNCOMPILED = 100_000


@pytest.mark.parametrize("line", shared_lines("perft.jsonl"))
def test_counts(line):
    game = play(fairboard.new(line["game"], **line["options"]), line["after"])
    assert len(game.legal_turns()) == line["counts"][0]
    for depth, count in enumerate(line["counts"], 1):
        if count > MOST_COUNTED_UNCOMPILED and not COMPILED:
            pytest.skip(f"depth {depth} and beyond need the compiled build")
        assert fairboard.perft(game, depth) == count


@pytest.mark.parametrize("line", shared_lines("games.jsonl"))
def test_whole_games(line):
    game = fairboard.new(line["game"], **line["options"])
    turns = line["turns"].split()
    for turn, choices, seat in zip(turns, line["choices"], line["seats"], strict=True):
        legal = game.legal_turns()
        assert (game.outcome, game.to_move, len(legal)) == (None, seat, choices)
        assert turn in legal
        game.play(turn)
    assert game.history == turns
    assert list(game.outcome.winners) == line["winners"]
    if line["scores"] is not None:
        assert list(game.outcome.scores) == line["scores"]


@pytest.mark.parametrize("name", ["perft.jsonl", "games.jsonl"])
def test_every_game_has_lines(name):
    assert {line.values[0]["game"] for line in shared_lines(name)} == set(GAME_IDS)
