"""METEOR's statistics, from each segment's alignment."""

import numpy as np
from numpy.typing import NDArray

from punct_lightning.evaluation.meteor.alignment import align
from punct_lightning.evaluation.meteor.matching import (
    HYPOTHESIS,
    MATCHER,
    REFERENCE,
    Numbers,
    find_candidates,
)
from punct_lightning.store.machine_code import compiled

Weights = NDArray[np.float64]
Lines = tuple[Numbers, Numbers]
"""All words, and where each line starts."""

# The weight of each side's matched words, and of all its words.
HYPOTHESIS_MATCHED, HYPOTHESIS_WEIGHT, REFERENCE_MATCHED, REFERENCE_WEIGHT, CHUNKS, MATCHES = range(6)


@compiled
def count_segments(
    hypotheses: Lines,
    references: Lines,
    tables: tuple[Numbers, Numbers, Numbers],
    word_weights: Weights,
    matcher_weights: Weights,
) -> Weights:
    """Shape (segments, statistics). `tables` are those of the lexicon."""
    counts = np.zeros((len(hypotheses[1]) - 1, MATCHES + 1))
    for segment, row in enumerate(counts):
        hypothesis = hypotheses[0][hypotheses[1][segment] : hypotheses[1][segment + 1]]
        reference = references[0][references[1][segment] : references[1][segment + 1]]
        matches = align(find_candidates(hypothesis, reference, *tables), len(hypothesis), len(reference))
        for word in hypothesis:
            row[HYPOTHESIS_WEIGHT] += word_weights[word]
        for word in reference:
            row[REFERENCE_WEIGHT] += word_weights[word]
        for index, match in enumerate(matches):
            weight = matcher_weights[match[MATCHER]]
            row[HYPOTHESIS_MATCHED] += weight * word_weights[hypothesis[match[HYPOTHESIS]]]
            row[REFERENCE_MATCHED] += weight * word_weights[reference[match[REFERENCE]]]
            row[CHUNKS] += (
                index == 0
                or match[HYPOTHESIS] != matches[index - 1, HYPOTHESIS] + 1
                or match[REFERENCE] != matches[index - 1, REFERENCE] + 1
            )
        row[MATCHES] = len(matches)
        if row[CHUNKS] == 1 and len(matches) == len(hypothesis) == len(reference):
            # A segment that matches whole and in order is not fragmented at all.
            row[CHUNKS] = 0
    return counts
