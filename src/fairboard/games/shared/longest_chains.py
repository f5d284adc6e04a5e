"""Captures as in international draughts, on any board of up to 62 cells that has straight lines.

A man jumps a neighbour in any direction, and a queen *flies*: she jumps from afar and lands anywhere in the empty run
behind. Jumped pieces stay until the turn ends, and only the chains that take the most pieces are legal.

Sets of cells are bits. `prey` holds the enemies not yet jumped. `blocked` holds every piece, jumped or not; whether it
holds the moving piece makes no difference.
"""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from fairboard.core.bits import bit, has, lowest
from fairboard.core.grid import NOWHERE
from fairboard.core.steps import Steps


def pack(origin: i64, target: i64) -> i64:
    return origin << 6 | target


def origin_of(step: i64) -> i64:
    return step >> 6


def target_of(step: i64) -> i64:
    return step & 63


@final
class Lines:
    """A board's straight lines. A step is a slide or one jump, from an origin to a target."""

    def __init__(self, neighbours: vec[i64], directions: i64) -> None:
        """`neighbours[cell * directions + direction]` is the next cell that way, or NOWHERE, as in a Grid."""
        self.neighbours = neighbours
        self.directions = directions
        cells = len(neighbours) // directions
        self.step_range = pack(cells, 0)
        self.around = vec[i64]([0] * cells)
        self.passed = vec[i64]([0] * self.step_range)  # by step: the cells between its ends
        for origin in range(cells):
            for direction in range(directions):
                target = self.next(origin, direction)
                if target != NOWHERE:
                    self.around[origin] |= bit(target)
                between: i64 = 0
                while target != NOWHERE:
                    self.passed[pack(origin, target)] = between
                    between |= bit(target)
                    target = self.next(target, direction)

    def next(self, cell: i64, direction: i64) -> i64:
        return self.neighbours[cell * self.directions + direction]

    def next_if_empty(self, cell: i64, direction: i64, blocked: i64) -> i64:
        cell = self.next(cell, direction)
        return NOWHERE if cell == NOWHERE or has(blocked, cell) else cell

    def direction(self, origin: i64, target: i64) -> i64:
        """The direction of the line that leads from one cell to another, or NOWHERE."""
        for direction in range(self.directions):
            cell = self.next(origin, direction)
            while cell != NOWHERE:
                if cell == target:
                    return direction
                cell = self.next(cell, direction)
        return NOWHERE

    def add_slides(self, out: Steps, origin: i64, direction: i64, flies: bool, blocked: i64) -> None:
        target = self.next_if_empty(origin, direction, blocked)
        while target != NOWHERE:
            out.add(pack(origin, target))
            target = self.next_if_empty(target, direction, blocked) if flies else NOWHERE

    def victim(self, origin: i64, direction: i64, flies: bool, prey: i64, blocked: i64) -> i64:
        """The enemy within reach in a direction, or NOWHERE. There may be no room behind it."""
        cell = self.next(origin, direction)
        while flies and cell != NOWHERE and not has(blocked, cell):
            cell = self.next(cell, direction)
        return cell if cell != NOWHERE and has(prey, cell) else NOWHERE

    def longest(self, origin: i64, flies: bool, prey: i64, blocked: i64) -> i64:
        """How many pieces the longest chain from a cell takes."""
        if not flies and not self.around[origin] & prey:
            return 0
        blocked &= ~bit(origin)
        most: i64 = 0
        for direction in range(self.directions):
            victim = self.victim(origin, direction, flies, prey, blocked)
            target = NOWHERE if victim == NOWHERE else self.next_if_empty(victim, direction, blocked)
            while target != NOWHERE:
                most = max(most, 1 + self.longest(target, flies, prey ^ bit(victim), blocked))
                target = self.next_if_empty(target, direction, blocked) if flies else NOWHERE
        return most

    def longest_of_all(self, pieces: i64, fliers: i64, prey: i64, blocked: i64) -> i64:
        """How many pieces a side must take."""
        most: i64 = 0
        while pieces:
            origin = lowest(pieces)
            most = max(most, self.longest(origin, has(fliers, origin), prey, blocked))
            pieces &= pieces - 1
        return most

    def add_jumps(self, out: Steps, origin: i64, flies: bool, prey: i64, blocked: i64, owed: i64) -> None:
        """Add the first jump of each chain that takes `owed` pieces, which is the most that any can."""
        blocked &= ~bit(origin)
        for direction in range(self.directions):
            victim = self.victim(origin, direction, flies, prey, blocked)
            target = NOWHERE if victim == NOWHERE else self.next_if_empty(victim, direction, blocked)
            while target != NOWHERE:
                if owed == 1 or 1 + self.longest(target, flies, prey ^ bit(victim), blocked) == owed:
                    out.add(pack(origin, target))
                target = self.next_if_empty(target, direction, blocked) if flies else NOWHERE
