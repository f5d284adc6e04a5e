"""Finds the games. A folder with a `game.py` is one, and its id is the folder's name with hyphens."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from fairboard.core.errors import FairboardError, quoted, suggestion
from fairboard.core.words import _
from fairboard.games.definition import Definition


@cache
def game_ids() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name.replace("_", "-") for path in Path(__file__).parent.glob("*/game.py")))


def find(game_id: object) -> Definition[Any]:
    if not isinstance(game_id, str) or game_id not in game_ids():
        wrong = _("There is no game called {name}.").format(name=quoted(game_id))
        raise FairboardError(f"{wrong} {suggestion(_id_of_other_name(game_id), game_ids())}")
    definition: Definition[Any] = import_module(f"fairboard.games.{game_id.replace('-', '_')}.game").GAME
    return definition


def definitions() -> list[Definition[Any]]:
    return [find(game_id) for game_id in game_ids()]


def _id_of_other_name(name: object) -> object:
    for definition in definitions():
        names = (definition.lid.title, *definition.lid.other_names)
        if isinstance(name, str) and name.casefold() in map(str.casefold, names):
            return definition.id
    return name
