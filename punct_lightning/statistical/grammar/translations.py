"""Reading translations off the word alignment at the occurrences of a source pattern, and counting them.

Phrase pairs are those of Och and Ney (2004): no link leaves the pair, at least one is inside it, and the
target may take in unlinked words at its edges. A gap is such a pair without those words (Chiang 2007).
"""

from typing import Any, NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.features import DISCONTINUOUS, MONOTONE, ORIENTATIONS, SWAP
from punct_lightning.statistical.grammar.bitext import UNLINKED, Bitext
from punct_lightning.statistical.grammar.rules import MAX_GAPS, MAX_TARGET_LENGTH
from punct_lightning.statistical.hashing import are_equal, hash_of
from punct_lightning.statistical.lm.model import END

NOWHERE = (-1, -1)
_FREE = -1

TRANSLATION = np.dtype(
    [
        ("symbols", np.int32, MAX_TARGET_LENGTH),
        ("length", np.int32),
        ("count", np.int32),
        ("backward", np.int32, len(ORIENTATIONS)),
        ("forward", np.int32, len(ORIENTATIONS)),
        # The best lexical weights of any of its occurrences.
        ("lexical_direct", np.float32),
        ("lexical_inverse", np.float32),
        ("slot", np.int32),
    ]
)


class Tally(NamedTuple):
    """The distinct translations of one pattern."""

    translations: Array
    slots: Array
    """A hash table of indexes into `translations`."""
    size: Array
    """Shape (1,): how many there are."""
    gaps: Array
    """Shape (MAX_GAPS, 2): the target span of each gap of the occurrence at hand."""
    max_span: int
    max_target_length: int

    @classmethod
    def allocate(cls, occurrences: int, max_span: int, max_target_length: int) -> "Tally":
        most = occurrences * max_target_length * (max_target_length + 1) // 2
        slots = np.full(2 << most.bit_length(), _FREE, np.int32)
        size, gaps = np.zeros(1, np.int64), np.zeros((MAX_GAPS, 2), np.int64)
        return cls(np.empty(most + 1, TRANSLATION), slots, size, gaps, max_span, max_target_length)


@kernel
def count_translations(bitext: Bitext, pattern: Array, sample: Array, tally: Tally) -> None:
    """Start the tally afresh from a pattern's occurrences, shape (occurrences, runs)."""
    for index in range(tally.size[0]):
        tally.slots[tally.translations[index].slot] = _FREE
    tally.size[0] = 0
    for row in range(len(sample)):
        start = stop = sample[row, 0]
        lexical = 0.0
        is_consistent = True
        tally.gaps[:] = -1
        for run in range(pattern["run_count"]):
            if run > 0:
                gap = pattern["leading"] + run - 1
                tally.gaps[gap, 0], tally.gaps[gap, 1] = _project(bitext, stop, sample[row, run])
                is_consistent &= tally.gaps[gap, 0] >= 0
            stop = sample[row, run] + pattern["runs"][run, 1] - pattern["runs"][run, 0]
            for place in range(sample[row, run], stop):
                lexical += bitext.source.tokens[place].lexical
        if is_consistent:
            source, target = _add_outer_gaps(bitext, pattern, start, stop, tally)
            if target[0] >= 0:
                _count_with_unlinked_edges(bitext, source, target, lexical, tally)


@kernel
def _project(bitext: Bitext, start: int, stop: int) -> tuple[int, int]:
    """The least target span that forms a phrase pair with a source span, or NOWHERE."""
    low, high = len(bitext.target.tokens), 0
    for place in range(start, stop):
        token = bitext.source.tokens[place]
        if token.word == END and place < stop - 1:
            return NOWHERE
        if token.first_link != UNLINKED:
            low, high = min(low, token.first_link), max(high, token.last_link + 1)
    for place in range(low, high):
        token = bitext.target.tokens[place]
        if token.first_link != UNLINKED and (token.first_link < start or token.last_link >= stop):
            return NOWHERE
    return (low, high) if low < high else NOWHERE


@kernel
def _add_outer_gaps(
    bitext: Bitext, pattern: Array, start: int, stop: int, tally: Tally
) -> tuple[tuple[int, int], tuple[int, int]]:
    """The source and target span of an occurrence, with the narrowest outer gaps that make a phrase pair."""
    tokens, leading, trailing = bitext.source.tokens, pattern["leading"], pattern["trailing"]
    room = tally.max_span - (stop - start)
    last_gap = leading + pattern["run_count"] - 1
    for left in range(leading, leading * room + 1):
        if leading:
            if start < left or tokens[start - left].word == END:
                break
            tally.gaps[0, 0], tally.gaps[0, 1] = _project(bitext, start - left, start)
            if tally.gaps[0, 0] < 0:
                continue
        for right in range(trailing, trailing * (room - left) + 1):
            if trailing:
                if tokens[stop - 1].word == END or tokens[stop + right - 1].word == END:
                    break
                tally.gaps[last_gap, 0], tally.gaps[last_gap, 1] = _project(bitext, stop, stop + right)
                if tally.gaps[last_gap, 0] < 0:
                    continue
            target = _project(bitext, start - left, stop + right)
            if target[0] >= 0:
                return (start - left, stop + right), target
    return NOWHERE, NOWHERE


@kernel
def _count_with_unlinked_edges(
    bitext: Bitext, source: tuple[int, int], target: tuple[int, int], lexical_inverse: float, tally: Tally
) -> None:
    tokens = bitext.target.tokens
    for start in range(target[0], -1, -1):
        for stop in range(target[1], len(tokens) + 1):
            spare = tally.translations[tally.size[0]]
            if not _spell(tokens, start, stop, tally, spare):
                break
            spare.lexical_inverse = lexical_inverse
            counted = _count(tally, spare)
            before, after = tokens[start - 1], tokens[min(stop, len(tokens) - 1)]
            counted.backward[
                _orientation(before.last_link == source[0] - 1, before.first_link == source[1])
            ] += 1
            counted.forward[
                _orientation(after.first_link == source[1], after.last_link == source[0] - 1)
            ] += 1
            if tokens[stop - 1].word == END or after.first_link != UNLINKED:
                break
        if tokens[start - 1].first_link != UNLINKED:
            break


@kernel
def _orientation(in_order: bool, swapped: bool) -> int:
    return MONOTONE if in_order else SWAP if swapped else DISCONTINUOUS


@kernel
def _spell(tokens: Array, place: int, stop: int, tally: Tally, translation: Array) -> bool:
    """Write a target span's symbols and weight. False if they are too many, or no word is linked."""
    length, lexical, has_link = 0, 0.0, False
    while place < stop:
        if length == tally.max_target_length:
            return False
        if place == tally.gaps[0, 0] or place == tally.gaps[1, 0]:
            gap = int(place == tally.gaps[1, 0])
            translation["symbols"][length] = -1 - gap
            place = tally.gaps[gap, 1]
        else:
            translation["symbols"][length] = tokens[place].word
            lexical += tokens[place].lexical
            has_link |= tokens[place].first_link != UNLINKED
            place += 1
        length += 1
    translation["length"], translation["lexical_direct"] = length, lexical
    return has_link


@kernel
def _count(tally: Tally, spare: Array) -> Any:
    """Count the translation that stands just past the tally's end, and return its entry."""
    symbols = spare["symbols"][: spare["length"]]
    mask = len(tally.slots) - 1
    slot = hash_of(symbols) & mask
    while tally.slots[slot] != _FREE:
        known = tally.translations[tally.slots[slot]]
        if are_equal(known.symbols[: known.length], symbols):
            known.count += 1
            known.lexical_direct = max(known.lexical_direct, spare["lexical_direct"])
            known.lexical_inverse = max(known.lexical_inverse, spare["lexical_inverse"])
            return known
        slot = (slot + 1) & mask
    tally.slots[slot], spare["slot"], spare["count"] = tally.size[0], slot, 1
    spare["backward"][:] = 0
    spare["forward"][:] = 0
    tally.size[0] += 1
    return spare
