"""A board that looks the same from another side plays the same from there."""

import re

import pytest

import fairboard
from tests.helpers import GAME_IDS, Seen, random_game


def on_a_grid(*ways):
    def images(game):
        rows = game.position_text().split()[0]
        for way in ways:
            seen = Seen(game.id, **way)(rows, turn=game.to_move, **game.options)
            yield seen.game, seen.text

    return images


def from_the_other_seat(game):
    rows, fields = game.position_text().split(" ", 1)
    fields = re.sub(r"turn=(\d)", lambda found: f"turn={1 - int(found[1])}", fields)
    yield fairboard.new(game.id, start=f"{'/'.join(rows.split('/')[::-1])} {fields}", **game.options), str


def from_the_next_bank(game):
    """Two players' banks are mirror images about the long diagonal."""

    def mirrored(turn):
        letter, *cells = re.sub(r"([a-h])([1-8])", lambda f: f"{chr(96 + int(f[2]))}{ord(f[1]) - 96}", turn).split(",")
        return ",".join([letter, *sorted(cells)])

    rows, pawns, *_ = game.position_text().split()
    board = "/".join("".join(column) for column in list(zip(*rows.split("/")[::-1], strict=True))[::-1])
    places = ",".join(map(mirrored, pawns.removeprefix("pawns=").split(",")[::-1]))
    if "out" not in places:
        yield fairboard.new(game.id, start=f"{board} pawns={places} turn={1 - game.to_move}"), mirrored


SYMMETRIES = {
    "checkers": on_a_grid({"mirror": True, "flip": True, "exchange": "xXOo"}),
    "tablut": on_a_grid({"mirror": True}, {"flip": True}, {"transpose": True}),
    "fandango": on_a_grid({"mirror": True}, {"flip": True}, {"exchange": "xo"}),
    "backgammon": from_the_other_seat,
    "swampland": from_the_next_bank,
}


def variants():
    infos = {info.id: info for info in fairboard.list_games()}
    for game_id in GAME_IDS:
        for variant in infos[game_id].options.get("variant", ["book"]):
            yield game_id, variant


@pytest.mark.parametrize(("game_id", "variant"), list(variants()))
def test_the_same_turns_are_legal(game_id, variant):
    whole, compared = random_game(game_id, {"variant": variant}, seed=3), 0
    for entries in range(min(60, len(whole.history))):
        game = whole._rewound(entries)
        for image, translated in SYMMETRIES[game_id](game):
            assert image.legal_turns() == sorted(map(translated, game.legal_turns()))
            compared += 1
    assert compared >= 10
