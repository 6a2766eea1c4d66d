"""Short rows of integers as the keys of hash tables."""

from punct_lightning.statistical.compiled import Array, kernel


@kernel
def hash_of(row: Array) -> int:
    """Not negative, and well mixed in its low bits."""
    mixed = len(row)
    for value in row:
        mixed = (mixed + value) * 0x2545F4914F6CDD1D
        mixed ^= mixed >> 29
    return mixed


@kernel
def are_equal(first: Array, second: Array) -> bool:
    agreeing = 0
    while agreeing < min(len(first), len(second)) and first[agreeing] == second[agreeing]:
        agreeing += 1
    return agreeing == len(first) == len(second)
