"""The rules of frequent phrases, kept so that each is extracted only once."""

from typing import NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.grammar.rules import RULE

_SLOTS = 65_537  # a prime
_RULES = 1 << 17


class Memo(NamedTuple):
    slots: Array
    """Shape (_SLOTS, 3): a key, and its range of `rules`. A new key displaces the one in its slot."""
    rules: Array
    size: Array
    """Shape (1,): how many rules it holds. When it is full, it forgets them all."""

    @classmethod
    def allocate(cls) -> "Memo":
        return cls(np.full((_SLOTS, 3), -1), np.empty(_RULES, RULE), np.zeros(1, np.int64))


@kernel
def recall(memo: Memo, key: int, rules: Array) -> int:
    """Copy a key's rules into `rules`. Returns their number, or -1 if the key is not held."""
    slot = memo.slots[key % len(memo.slots)]
    if slot[0] != key:
        return -1
    for index in range(slot[2] - slot[1]):
        rules[index] = memo.rules[slot[1] + index]
    return slot[2] - slot[1]


@kernel
def remember(memo: Memo, key: int, rules: Array) -> None:
    if memo.size[0] + len(rules) > len(memo.rules):
        memo.slots[:] = -1
        memo.size[0] = 0
    if len(rules) <= len(memo.rules):
        slot = memo.slots[key % len(memo.slots)]
        slot[0], slot[1], slot[2] = key, memo.size[0], memo.size[0] + len(rules)
        for index in range(len(rules)):
            memo.rules[slot[1] + index] = rules[index]
        memo.size[0] = slot[2]
