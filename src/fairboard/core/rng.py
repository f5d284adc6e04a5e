"""Random numbers that are the same on every machine, compiled or not."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Final, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64

# Multiply-with-carry in base 2**31. MULTIPLIER * 2**31 - 1 is a safe prime, so the period is about 2**61,
# and the state stays below 2**62, where compiled and uncompiled integers agree.
MULTIPLIER: Final = 2_083_000_401
LOW_BITS: Final = (1 << 31) - 1

T = TypeVar("T")


def digest(text: str) -> int:
    """A well-mixed 60-bit number that depends on nothing but `text`."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "big") >> 4


@final
class Random:
    """A fast generator for search, playouts and shuffles. A game's own dice come from `digest` instead."""

    def __init__(self, seed: int) -> None:
        self.state: i64 = digest(hex(seed)) + 1

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound - 1`, for a bound of at most 2**31."""
        state = MULTIPLIER * (self.state & LOW_BITS) + (self.state >> 31)
        self.state = state
        return ((state & LOW_BITS) * bound) >> 31

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for index in range(len(result)):
            other = self.below(index + 1)
            result[index], result[other] = result[other], result[index]
        return result


def hash_keys(purpose: str, count: int) -> vec[i64]:
    """Zobrist keys: a position's hash is the exclusive-or of one key for each thing in it."""
    random = Random(digest(purpose))
    return vec[i64]([random.below(1 << 31) << 31 | random.below(1 << 31) for _ in range(count)])
