"""Every way in which a word of the reference could match a word of the hypothesis."""

import numpy as np
from numpy.typing import NDArray

from punct_lightning.store.machine_code import compiled

Numbers = NDArray[np.integer]

EXACT, STEM, SYNONYM = range(3)
# The columns of a match.
REFERENCE, HYPOTHESIS, MATCHER = range(3)
# For one reference word and one matcher. Without a limit, a line that repeats one word ten thousand
# times would have a hundred million candidates.
MAX_CANDIDATES = 128


@compiled
def find_candidates(
    hypothesis: Numbers, reference: Numbers, stems: Numbers, synset_starts: Numbers, synsets: Numbers
) -> Numbers:
    """Matches of shape (candidates, 3), ordered by reference position, matcher and hypothesis position.

    As in Meteor, two words that share both a stem and a synset are two candidates.
    """
    candidates = np.empty((3 * len(reference) * min(len(hypothesis), MAX_CANDIDATES), 3), np.int32)
    total = 0
    found = np.empty((3, len(hypothesis)), np.int32)
    counts = np.empty(3, np.int32)
    for position, word in enumerate(reference):
        counts[:] = 0
        own_synsets = synsets[synset_starts[word] : synset_starts[word + 1]]
        for other_position, other in enumerate(hypothesis):
            if stems[other] == stems[word]:
                matcher = EXACT if other == word else STEM
                found[matcher, counts[matcher]] = other_position
                counts[matcher] += 1
            if other != word and _overlaps(
                own_synsets, synsets, synset_starts[other], synset_starts[other + 1]
            ):
                found[SYNONYM, counts[SYNONYM]] = other_position
                counts[SYNONYM] += 1
        for matcher in range(3):
            for other_position in _around(position, found[matcher, : counts[matcher]]):
                candidates[total, REFERENCE] = position
                candidates[total, HYPOTHESIS] = other_position
                candidates[total, MATCHER] = matcher
                total += 1
    return candidates[:total]


@compiled
def _overlaps(wanted: Numbers, synsets: Numbers, start: int, end: int) -> bool:
    """Whether `wanted` and `synsets[start:end]`, which both ascend, have a member in common."""
    index = 0
    while index < len(wanted) and start < end:
        if wanted[index] == synsets[start]:
            return True
        if wanted[index] < synsets[start]:
            index += 1
        else:
            start += 1
    return False


@compiled
def _around(centre: int, positions: Numbers) -> Numbers:
    """The `MAX_CANDIDATES` of the ascending positions that are nearest to the centre."""
    start = 0
    while (
        start + MAX_CANDIDATES < len(positions)
        and positions[start + MAX_CANDIDATES] - centre < centre - positions[start]
    ):
        start += 1
    return positions[start : start + MAX_CANDIDATES]
