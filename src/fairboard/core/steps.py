"""The buffer that a position lists its steps in."""

from typing import final

from librt.vecs import extend, vec
from mypy_extensions import i64


@final
class Steps:
    """A reusable list of step numbers, so that generating steps allocates nothing."""

    def __init__(self) -> None:
        self.items = vec[i64]([0] * 64)
        self.count: i64 = 0

    def add(self, step: i64) -> None:
        if self.count == len(self.items):
            self.grow()
        self.items[self.count] = step
        self.count += 1

    def grow(self) -> None:
        self.items = extend(self.items, [0] * len(self.items))

    def copy_from(self, other: "Steps") -> None:
        while len(self.items) < other.count:
            self.grow()
        mine, theirs = self.items, other.items
        for index in range(other.count):
            mine[index] = theirs[index]
        self.count = other.count

    def swap(self, first: i64, second: i64) -> None:
        step = self.items[first]
        self.items[first] = self.items[second]
        self.items[second] = step

    def as_list(self) -> list[int]:
        return [self.items[index] for index in range(self.count)]
