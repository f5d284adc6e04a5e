"""The position of a game whose men and queens capture by `longest_chains`."""

from typing import Final, cast

from mypy_extensions import i64

from fairboard.core.bits import bit, has, lowest
from fairboard.core.grid import NOWHERE, Grid
from fairboard.core.position import EMPTY, Position
from fairboard.core.rng import hash_keys
from fairboard.core.steps import Steps
from fairboard.games.shared.longest_chains import Lines, origin_of, pack, target_of

# A piece is one of these plus its owner's seat.
MAN: Final = 1
QUEEN: Final = 3

EVERY_DIRECTION: Final = -1
MOST_CELLS: Final = 62
KEYS: Final = hash_keys("chains", 5 * MOST_CELLS)
SET_UP_KEYS: Final = hash_keys("chains set-up", MOST_CELLS)


def owner_of(piece: i64) -> i64:
    return (piece - MAN) & 1


def placing(cell: i64) -> i64:
    """The step that puts a new piece on a cell, in a set-up."""
    return pack(cell, cell)


class Chains(Position):
    """A *cell* is a place on the lines, and a *point* one on the grid that names it. Mostly they are the same."""

    def __init__(self, grid: Grid, lines: Lines, stall_limit: i64, repetition_draws: bool) -> None:
        super().__init__(2, stall_limit)
        self.grid = grid
        self.lines = lines
        self.repetition_draws = repetition_draws
        self.first: i64 = 0  # seat 0's pieces
        self.second: i64 = 0
        self.queens: i64 = 0
        self.jumped: i64 = 0  # in this turn; they stay on the board until it ends
        self.owed: i64 = 0  # how many pieces this turn has still to take
        self.to_place: i64 = 0  # how many set-up turns are still to come

    # A game overrides these where its rules differ.

    def point_of(self, cell: i64) -> i64:
        return cell

    def cell_of(self, point: i64) -> i64:
        """NOWHERE for a point that no piece ever stands on."""
        return point

    def forward(self) -> i64:
        """The directions in which the mover's men may slide, as bits."""
        return EVERY_DIRECTION

    def promotes(self, cell: i64) -> bool:
        """Whether a man that ends this turn on a cell becomes a queen."""
        return False

    def is_progress(self, piece: i64) -> bool:
        """Whether a piece's plain move starts the stall count again, as every capture does."""
        return piece < QUEEN

    def placeable(self) -> i64:
        """The cells that the set-up may fill."""
        return 0

    def place(self, cell: i64) -> None:
        """Make a set-up turn, which `to_place` no longer counts."""
        self.toggle(cell, MAN + self.to_move)
        self.end_turn(progress=True)

    # The rest is the same for all.

    def copy_from(self, other: Position) -> None:
        super().copy_from(other)
        source = cast(Chains, other)
        self.first = source.first
        self.second = source.second
        self.queens = source.queens
        self.jumped = source.jumped
        self.owed = source.owed
        self.to_place = source.to_place

    def key(self) -> i64:
        return super().key() ^ self.jumped ^ SET_UP_KEYS[self.to_place]

    def step_range(self) -> i64:
        return self.lines.step_range

    def kinds(self) -> i64:
        return QUEEN + 1

    def contents(self) -> list[int]:
        cells = [self.cell_of(point) for point in range(self.grid.size)]
        return [EMPTY if cell == NOWHERE else self.piece(cell) for cell in cells]

    def observe(self, seat: i64) -> list[float]:
        """A plane for the pieces jumped in this turn, then the default planes."""
        cells = [self.cell_of(point) for point in range(self.grid.size)]
        return [float(cell != NOWHERE and has(self.jumped, cell)) for cell in cells] + super().observe(seat)

    def pieces(self, seat: i64) -> i64:
        return self.second if seat else self.first

    def occupied(self) -> i64:
        return self.first | self.second

    def prey(self) -> i64:
        return self.pieces(1 - self.to_move) & ~self.jumped

    def piece(self, cell: i64) -> i64:
        rank: i64 = QUEEN if has(self.queens, cell) else MAN
        return rank if has(self.first, cell) else rank + 1 if has(self.second, cell) else EMPTY

    def toggle(self, cell: i64, piece: i64) -> None:
        """Put a piece on an empty cell, or lift it from its cell."""
        self.hash ^= KEYS[piece * MOST_CELLS + cell]
        if piece >= QUEEN:
            self.queens ^= bit(cell)
        if owner_of(piece):
            self.second ^= bit(cell)
        else:
            self.first ^= bit(cell)

    def judge(self) -> None:
        """Nothing is captured or won during a set-up."""
        if not self.repetition_draws:
            self.stall.occurrences = 1
        if not self.to_place:
            self.owed = self.lines.longest_of_all(self.pieces(self.to_move), self.queens, self.prey(), self.occupied())
            super().judge()

    def can_move(self) -> bool:
        lines, origins, blocked, forward = self.lines, self.pieces(self.to_move), self.occupied(), self.forward()
        while origins:
            origin = lowest(origins)
            for direction in range(lines.directions):
                may_slide = has(forward, direction) or has(self.queens, origin)
                if may_slide and lines.next_if_empty(origin, direction, blocked) != NOWHERE:
                    return True
            origins &= origins - 1
        return self.owed > 0

    def generate(self, out: Steps) -> None:
        if self.to_place:
            self.add_placings(out)
            return
        lines, blocked, forward = self.lines, self.occupied(), self.forward()
        origins = bit(self.cell_of(self.moving)) if self.mid_turn else self.pieces(self.to_move)
        while origins:
            origin = lowest(origins)
            origins &= origins - 1
            flies = has(self.queens, origin)
            if self.owed:
                lines.add_jumps(out, origin, flies, self.prey(), blocked, self.owed)
                continue
            for direction in range(lines.directions):
                if flies or has(forward, direction):
                    lines.add_slides(out, origin, direction, flies, blocked)

    def add_placings(self, out: Steps) -> None:
        cells = self.placeable() & ~self.occupied()
        while cells:
            out.add(placing(lowest(cells)))
            cells &= cells - 1

    def victims_after(self, step: i64) -> i64:
        """All that this turn will have jumped, once the step is made."""
        return self.jumped | self.lines.passed[step] & self.prey()

    def apply(self, step: i64) -> None:
        origin, target = origin_of(step), target_of(step)
        if self.to_place:
            self.to_place -= 1
            self.place(target)
            return
        piece = self.piece(origin)
        goes_on = self.owed > 1
        promoted = piece < QUEEN and not goes_on and self.promotes(target)
        self.jumped = self.victims_after(step)
        self.toggle(origin, piece)
        self.toggle(target, QUEEN + self.to_move if promoted else piece)
        if goes_on:
            self.owed -= 1
            self.mid_turn = True
            self.moving = self.point_of(target)
            return
        while self.jumped:
            self.toggle(lowest(self.jumped), self.piece(lowest(self.jumped)))
            self.jumped &= self.jumped - 1
        self.end_turn(progress=self.owed > 0 or self.is_progress(piece))
