"""The games that OpenSpiel has too, and its actions as Fairboard's turns. The oracle tests use these as well."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import fairboard

State = Any  # OpenSpiel has no type annotations
Turns = Iterator[tuple[str, State]]  # each whole turn's text, and the state that it leads to

# An action is an index into these. In Morris it may also be 24 + 24 * origin + target.
MANCALA_PLACES = ["S1", "a1", "b1", "c1", "d1", "e1", "f1", "S0", "f2", "e2", "d2", "c2", "b2", "a2"]
MORRIS_RANKS = ("a7 d7 g7", "b6 d6 f6", "c5 d5 e5", "a4 b4 c4 e4 f4 g4", "c3 d3 e3", "b2 d2 f2", "a1 d1 g1")
MORRIS_POINTS = " ".join(MORRIS_RANKS).split()


def checkers_turns(state: State) -> Turns:
    for action in state.legal_actions():
        hop, after = state.action_to_string(action), state.child(action)
        origin, target = hop[:2], hop[2:]
        captures = abs(int(origin[1]) - int(target[1])) == 2
        if captures and after.current_player() == state.current_player():
            yield from ((f"{origin}x{rest}", end) for rest, end in checkers_turns(after))
        else:
            yield f"{origin}{'x' if captures else '-'}{target}", after


def morris_turns(state: State) -> Turns:
    for action in state.legal_actions():
        origin, target = divmod(action, len(MORRIS_POINTS))
        move = f"{MORRIS_POINTS[origin - 1]}-{MORRIS_POINTS[target]}" if origin else MORRIS_POINTS[target]
        after = state.child(action)
        if after.current_player() == state.current_player():
            yield from ((f"{move}x{MORRIS_POINTS[victim]}", after.child(victim)) for victim in after.legal_actions())
        else:
            yield move, after


def mancala_turns(state: State) -> Turns:
    return ((MANCALA_PLACES[action], state.child(action)) for action in state.legal_actions())


def qubic_turns(state: State) -> Turns:
    for action in state.legal_actions():
        level, rank, file = map(int, state.action_to_string(action).split(","))
        yield f"{level + 1}{'abcd'[file]}{rank + 1}", state.child(action)


def stone_turns(size: int) -> Callable[[State], Turns]:
    names = [f"{chr(97 + file)}{rank + 1}" for rank in range(size) for file in range(size)] + ["pass"]
    return lambda state: ((names[action], state.child(action)) for action in state.legal_actions())


def backgammon_rows(state: State) -> str:
    """As Fairboard writes them. OpenSpiel numbers the points from its first player's 24."""
    bar, rows = re.findall(r"Bar:(.*)", str(state))[0], []
    for player, letter in enumerate("xo"):
        stacks = [(point, state.board(player, point - 1 if player else 24 - point)) for point in range(24, 0, -1)]
        rows.append(",".join(f"{place}:{n}" for place, n in [("bar", bar.count(letter)), *stacks] if n) or "-")
    return "/".join(rows)


def backgammon_turns(state: State) -> Turns:
    """OpenSpiel spells turns differently and plays a double in two halves, so a turn is known by where it leads."""
    for action in state.legal_actions():
        after = state.child(action)
        if after.current_player() == state.current_player():
            yield from backgammon_turns(after)
        else:
            yield backgammon_rows(after), after


def roll_too(state: State, roll: str) -> None:
    dice = sorted(roll.removeprefix("roll:"))
    rolls = {action: state.action_to_string(action) for action in state.legal_actions()}
    state.apply_action(next(a for a, text in rolls.items() if sorted(text[-3:-1]) == dice and "O starts" not in text))


def name_of(game: fairboard.Game, turn: str) -> str:
    """What the functions above call one of the game's legal turns."""
    if game.id != "backgammon":
        return turn
    twin = game.copy()
    twin.play(turn)
    return twin.position_text().split()[0]


@dataclass(frozen=True)
class Peer:
    options: Mapping[str, Any]
    name: str
    turns: Callable[[State], Turns]


PEERS = {
    "checkers": Peer({}, "checkers", checkers_turns),
    "go": Peer({"variant": "standard", "size": 9, "komi": 7.5}, "go(board_size=9,komi=7.5)", stone_turns(9)),
    "hex": Peer({"swap": False}, "hex(board_size=11)", stone_turns(11)),
    "mancala": Peer({"variant": "standard"}, "mancala", mancala_turns),
    "morris": Peer({"variant": "standard"}, "nine_mens_morris", morris_turns),
    "backgammon": Peer({}, "backgammon", backgammon_turns),
    "qubic": Peer({}, "gomoku(dims=3,size=4,connect=4)", qubic_turns),
}
