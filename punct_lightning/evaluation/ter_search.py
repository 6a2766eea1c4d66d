"""TER's greedy search for shifts, compiled.

The search is a heuristic, so its limits and tie-breaks are part of the score. All are sacrebleu's.

`costs[i, j]` is the edit distance between the first i words of the hypothesis and the first j of the
reference, along paths that keep to a band around the diagonal. Row i of the band is
`range(band[i, 0], band[i, 1])`; the cells outside it stay unreachable.
"""

import math

import numpy as np

from punct_lightning.store.machine_code import compiled
from punct_lightning.text.ragged import Integers

_MAX_PHRASE_WORDS = 10
_MAX_SHIFT_DISTANCE = 50
_MAX_TRIALS = 1000
_BAND_RADIUS = 25
_UNREACHABLE = 1 << 28


@compiled
def count_edits(
    words: Integers,
    offsets: Integers,
    reference_words: Integers,
    reference_offsets: Integers,
) -> Integers:
    """Shifts, insertions, deletions and substitutions, for each segment."""
    edits = np.empty(len(offsets) - 1, np.int32)
    for i in range(len(edits)):
        edits[i] = _segment_edits(
            words[offsets[i] : offsets[i + 1]].copy(),
            reference_words[reference_offsets[i] : reference_offsets[i + 1]],
        )
    return edits


@compiled
def _segment_edits(words: Integers, reference: Integers) -> int:
    if len(words) == 0 or len(reference) == 0:
        return len(words) + len(reference)
    band = _band(len(words), len(reference))
    costs = np.full((len(words) + 1, len(reference) + 1), _UNREACHABLE, np.int32)
    for j in range(len(reference) + 1):
        costs[0, j] = j
    trial_costs = costs.copy()
    shifted = words.copy()
    shifts = trials = 0
    while True:
        _fill(costs, costs, words, reference, band, 0)
        distance = costs[-1, -1]
        candidates = _candidate_shifts(words, reference, costs, _MAX_TRIALS - trials)
        trials += len(candidates)
        if trials >= _MAX_TRIALS:
            return shifts + distance

        # The largest gain wins, then the longest phrase, the earliest phrase and the earliest target.
        best = (0, 0, 0, 0)
        for start, length, target in candidates:
            _shift(words, start, length, target, shifted)
            _fill(trial_costs, costs, shifted, reference, band, min(start, target))
            rank = (distance - trial_costs[-1, -1], length, -start, -target)
            if rank > best:
                best = rank
        if best[0] == 0:
            return shifts + distance
        _shift(words, -best[2], best[1], -best[3], shifted)
        words, shifted = shifted, words
        shifts += 1


@compiled
def _band(length: int, reference_length: int) -> Integers:
    slope = reference_length / length
    # On a steep diagonal the band widens, so that each row still touches the one before.
    radius = math.ceil(slope / 2 + _BAND_RADIUS) if slope / 2 > _BAND_RADIUS else _BAND_RADIUS
    band = np.empty((length + 1, 2), np.int32)
    for i in range(length + 1):
        diagonal = math.floor(i * slope)
        band[i, 0] = max(diagonal - radius, 0)
        band[i, 1] = min(diagonal + radius, reference_length + 1)
    return band


@compiled
def _fill(
    costs: Integers, known: Integers, words: Integers, reference: Integers, band: Integers, unchanged: int
) -> None:
    """Compute the rows of `costs` that follow the first `unchanged` words, whose row is in `known`."""
    for i in range(unchanged + 1, len(words) + 1):
        above = known[i - 1] if i == unchanged + 1 else costs[i - 1]
        left = _UNREACHABLE
        for j in range(band[i, 0], band[i, 1]):
            diagonal = above[j - 1] + (words[i - 1] != reference[j - 1]) if j else _UNREACHABLE
            left = min(diagonal, above[j] + 1, left + 1)
            costs[i, j] = left


@compiled
def _trace(words: Integers, reference: Integers, costs: Integers) -> tuple[Integers, Integers, Integers]:
    """Which words of each side the cheapest path edits, and where it has got to in the hypothesis.

    `reached[j]` is the number of hypothesis words used up along with the first j reference words.
    """
    edited = np.ones(len(words), np.int32)
    reference_edited = np.ones(len(reference), np.int32)
    reached = np.zeros(len(reference) + 1, np.int32)
    i, j = len(words), len(reference)
    while i > 0 and j > 0:
        differs = words[i - 1] != reference[j - 1]
        reached[j] = i
        if costs[i, j] == costs[i - 1, j - 1] + differs:
            i, j = i - 1, j - 1
            edited[i] = reference_edited[j] = differs
        elif costs[i, j] == costs[i - 1, j] + 1:
            i -= 1
        else:
            j -= 1
    return edited, reference_edited, reached


@compiled
def _candidate_shifts(
    words: Integers, reference: Integers, costs: Integers, limit: int
) -> list[tuple[int, int, int]]:
    """(start, length, target) for phrases that also occur in the reference and are wrong in both places."""
    edited, reference_edited, reached = _trace(words, reference, costs)
    candidates = []
    for i in range(len(words)):
        for j in range(max(i - _MAX_SHIFT_DISTANCE, 0), min(i + _MAX_SHIFT_DISTANCE + 1, len(reference))):
            errors = reference_errors = 0
            for last in range(min(_MAX_PHRASE_WORDS, len(words) - i, len(reference) - j)):
                if words[i + last] != reference[j + last]:
                    break
                length = last + 1
                errors += edited[i + last]
                reference_errors += reference_edited[j + last]
                if errors == 0 or reference_errors == 0 or i < reached[j + 1] <= i + length:
                    continue
                for k in range(j, j + length + 1):
                    if k == j or reached[k] != reached[k - 1]:
                        candidates.append((i, length, reached[k]))
        if len(candidates) >= limit:
            break
    return candidates


@compiled
def _shift(words: Integers, start: int, length: int, target: int, shifted: Integers) -> None:
    """Move a phrase to before `words[target]`. A target within the phrase is where it will start."""
    new_start = target - length if target > start + length else min(target, len(words) - length)
    for i in range(len(words)):
        if new_start <= i < new_start + length:
            shifted[i] = words[start + i - new_start]
        else:
            among_others = i if i < new_start else i - length
            shifted[i] = words[among_others if among_others < start else among_others + length]
