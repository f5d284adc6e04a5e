"""What can be seen around one point of a Go board. Each of these is asked of an empty point, for the seat to move."""

from mypy_extensions import i64

from fairboard.core.grid import DIRECTIONS, NOWHERE
from fairboard.core.position import EMPTY
from fairboard.games.go.rules import BOTH, Go


def touches(game: Go, point: i64, colour: i64) -> bool:
    for edge in range(point * DIRECTIONS, (point + 1) * DIRECTIONS, 2):
        other = game.neighbours[edge]
        if other != NOWHERE and game.board[other] == colour:
            return True
    return False


def has_company(game: Go, point: i64) -> bool:
    for edge in range(point * DIRECTIONS, (point + 1) * DIRECTIONS):
        other = game.neighbours[edge]
        if other != NOWHERE and game.board[other] != EMPTY:
            return True
    return False


def room(game: Go, point: i64) -> i64:
    """The empty points beside a point."""
    total: i64 = 0
    for edge in range(point * DIRECTIONS, (point + 1) * DIRECTIONS, 2):
        other = game.neighbours[edge]
        if other != NOWHERE and game.board[other] == EMPTY:
            total += 1
    return total


def is_eye(game: Go, point: i64) -> bool:
    """Walled in by friends, with too few enemies at its corners to make it false."""
    flaws: i64 = 0
    on_edge = False
    for edge in range(point * DIRECTIONS, (point + 1) * DIRECTIONS):
        other = game.neighbours[edge]
        if other == NOWHERE:
            on_edge = True
        elif not edge & 1 and game.board[other] != game.to_move + 1:
            return False
        elif game.board[other] == 2 - game.to_move:
            flaws += 1
    return flaws < (1 if on_edge else 2)


def is_vital(game: Go, point: i64) -> bool:
    """Whether the point joins two or more dead ends, all within the enemy's stones."""
    arms: i64 = 0
    for edge in range(point * DIRECTIONS, (point + 1) * DIRECTIONS, 2):
        other = game.neighbours[edge]
        if other == NOWHERE or game.board[other] == 2 - game.to_move:
            continue
        if game.board[other] != EMPTY or room(game, other) > 1 or touches(game, other, game.to_move + 1):
            return False
        arms += 1
    return arms >= 2


def stones_in_atari_beside(game: Go, point: i64, colour: i64) -> i64:
    stones: i64 = 0
    for edge in range(point * DIRECTIONS, (point + 1) * DIRECTIONS, 2):
        other = game.neighbours[edge]
        if other != NOWHERE and game.board[other] == colour and game.in_atari(game.group[other]):
            stones += game.stones[game.group[other]]
    return stones


def stones_risked(game: Go, point: i64) -> i64:
    """The size of the new stone's group, if it captures nothing and is left in atari; otherwise 0."""
    stones: i64 = 1
    liberties: i64 = 0
    sums: i64 = 0
    squares: i64 = 0
    for edge in range(point * DIRECTIONS, (point + 1) * DIRECTIONS, 2):
        other = game.neighbours[edge]
        if other == NOWHERE:
            continue
        group = game.group[other]
        if game.board[other] == EMPTY:
            liberties, sums, squares = liberties + 1, sums + other, squares + other * other
        elif game.board[other] == game.to_move + 1:
            liberties, sums, squares = liberties - 1, sums - point, squares - point * point
            if not game.is_met_earlier(point, edge):
                stones += game.stones[group]
                liberties += game.liberties[group]
                sums += game.sums[group]
                squares += game.squares[group]
        elif game.in_atari(group):
            return 0
    return stones if liberties * squares == sums * sums else 0


def is_sensible(game: Go, point: i64, sacrifice: i64) -> bool:
    return (
        not is_eye(game, point)
        and stones_risked(game, point) <= sacrifice
        and not game.is_self_capture(point)
        and not game.repeats(point, False)
    )


def bends_or_cuts(game: Go, point: i64) -> bool:
    """Whether a black and a white stone touch beside the point, so that it bends round one, cuts or connects."""
    first = point * DIRECTIONS
    for corner in range(i64(1), DIRECTIONS, 2):
        diagonal = game.neighbours[first + corner]
        if diagonal != NOWHERE and game.board[diagonal] != EMPTY:
            left = game.board[game.neighbours[first + corner - 1]]
            right = game.board[game.neighbours[first + ((corner + 1) & 7)]]
            if left | right == BOTH - game.board[diagonal]:
                return True
    return False
