"""How an imagined Go player answers the last stone without thinking."""

from typing import Final

from mypy_extensions import i64

from fairboard.core.grid import DIRECTIONS, NOWHERE
from fairboard.core.position import EMPTY
from fairboard.core.rng import Random
from fairboard.games.go.rules import Go
from fairboard.games.go.shapes import bends_or_cuts, is_sensible, is_vital, room, touches

# Of two liberties that are worth playing on. A group with more is not walked round.
MOST_PSEUDO_LIBERTIES_OF_TWO: Final = 5


def capture_beside(game: Go, group: i64) -> i64:
    """Where to capture an enemy that touches the group, or NOWHERE."""
    stone = group
    for _ in range(game.stones[group]):
        for edge in range(stone * DIRECTIONS, (stone + 1) * DIRECTIONS, 2):
            other = game.neighbours[edge]
            if other != NOWHERE and game.board[other] == 2 - game.to_move and game.in_atari(game.group[other]):
                point = game.last_liberty(game.group[other])
                if not game.repeats(point, False):
                    return point
        stone = game.ring[stone]
    return NOWHERE


def answer_to_atari(game: Go) -> i64:
    """Capture the stone just played, or save what it threatens; NOWHERE if neither is called for."""
    if game.board[game.last] != EMPTY and game.in_atari(game.group[game.last]):
        point = game.last_liberty(game.group[game.last])
        if is_sensible(game, point, 0):
            return point
    for edge in range(game.last * DIRECTIONS, (game.last + 1) * DIRECTIONS, 2):
        other = game.neighbours[edge]
        if other != NOWHERE and game.board[other] == game.to_move + 1 and game.in_atari(game.group[other]):
            point = capture_beside(game, game.group[other])
            if point != NOWHERE:
                return point
            point = game.last_liberty(game.group[other])
            if is_sensible(game, point, 0):
                return point
    return NOWHERE


def vital_point(game: Go) -> i64:
    """The middle of an eye of three to five points beside the last stone, or NOWHERE."""
    for edge in range(game.last * DIRECTIONS, (game.last + 1) * DIRECTIONS, 2):
        near = game.neighbours[edge]
        if near == NOWHERE or game.board[near] != EMPTY or touches(game, near, game.to_move + 1):
            continue
        if is_vital(game, near):
            return near
        if room(game, near) == 1:
            for onward in range(near * DIRECTIONS, (near + 1) * DIRECTIONS, 2):
                far = game.neighbours[onward]
                if far != NOWHERE and game.board[far] == EMPTY and is_vital(game, far):
                    return far
    return NOWHERE


def better_of_two_liberties(game: Go, group: i64) -> i64:
    """If a group has just two liberties, the one with more room, where it has two empty neighbours; else NOWHERE."""
    if game.liberties[group] > MOST_PSEUDO_LIBERTIES_OF_TWO:
        return NOWHERE
    first: i64 = NOWHERE
    second: i64 = NOWHERE
    stone = group
    for _ in range(game.stones[group]):
        for edge in range(stone * DIRECTIONS, (stone + 1) * DIRECTIONS, 2):
            other = game.neighbours[edge]
            if other != NOWHERE and game.board[other] == EMPTY and other != first and other != second:
                if second != NOWHERE:
                    return NOWHERE
                first, second = other, first
        stone = game.ring[stone]
    if second == NOWHERE:
        return NOWHERE
    point = first if room(game, first) > room(game, second) else second
    return point if room(game, point) >= 2 else NOWHERE


def answer_to_threat(game: Go) -> i64:
    """Extend a group that the last stone left with two liberties, or atari that stone; or else NOWHERE."""
    for edge in range(game.last * DIRECTIONS, (game.last + 1) * DIRECTIONS, 2):
        other = game.neighbours[edge]
        if other != NOWHERE and game.board[other] == game.to_move + 1:
            point = better_of_two_liberties(game, game.group[other])
            if point != NOWHERE and is_sensible(game, point, 0):
                return point
    if game.board[game.last] != EMPTY:
        point = better_of_two_liberties(game, game.group[game.last])
        if point != NOWHERE and is_sensible(game, point, 0):
            return point
    return NOWHERE


def answer(game: Go, random: Random, last_good_reply: i64) -> i64:
    """The most urgent answer, or NOWHERE."""
    point = answer_to_atari(game)
    if point != NOWHERE:
        return point
    point = vital_point(game)
    if point != NOWHERE and is_sensible(game, point, 0):
        return point
    if last_good_reply != NOWHERE and game.board[last_good_reply] == EMPTY and is_sensible(game, last_good_reply, 0):
        return last_good_reply
    # Only half of the threats are answered, so that fights do not always go the same way.
    point = answer_to_threat(game) if random.below(2) else NOWHERE
    if point != NOWHERE:
        return point
    first = random.below(DIRECTIONS)
    for direction in range(first, first + DIRECTIONS):
        point = game.neighbours[game.last * DIRECTIONS + (direction & 7)]
        is_free = point != NOWHERE and game.board[point] == EMPTY
        if is_free and bends_or_cuts(game, point) and is_sensible(game, point, 0):
            return point
    return NOWHERE
