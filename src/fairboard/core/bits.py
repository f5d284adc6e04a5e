"""Sets of up to 62 points, held as the bits of one integer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# Each power of two leaves a different remainder when divided by 67.
MODULUS: Final = 67


def _bits_by_remainder() -> vec[i64]:
    table = vec[i64]([0] * MODULUS)
    for index in range(62):
        table[pow(2, index, MODULUS)] = index
    return table


BIT_BY_REMAINDER: Final = _bits_by_remainder()


def bit(index: i64) -> i64:
    return i64(1) << index


def has(bits: i64, index: i64) -> bool:
    return (bits >> index) & 1 != 0


def lowest(bits: i64) -> i64:
    """The smallest member of a set that is not empty. `bits &= bits - 1` removes it."""
    return BIT_BY_REMAINDER[(bits & -bits) % MODULUS]


def count(bits: i64) -> i64:
    total: i64 = 0
    while bits:
        bits &= bits - 1
        total += 1
    return total
