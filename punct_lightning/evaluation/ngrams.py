"""The n-gram counts behind BLEU and chrF, for many segments at once."""

from collections.abc import Sequence

import numpy as np

from punct_lightning.evaluation.metric import Statistics
from punct_lightning.text.ragged import Ragged

# Small blocks keep the sorting in the processor's cache, and memory flat on any test set.
_BLOCK_SEGMENTS = 128


def ngram_totals(segments: Ragged, max_order: int) -> Statistics:
    """How many n-grams each segment has. Shape (segments, orders)."""
    return np.maximum(segments.lengths[:, np.newaxis] - np.arange(max_order), 0.0)


def ngram_matches(hypotheses: Ragged, references: Sequence[Ragged], max_order: int) -> Statistics:
    """Matching n-grams, each clipped to its highest count in any reference. Shape (segments, orders)."""
    sides = [hypotheses, *references]
    return np.concatenate(
        [
            _block_matches([side.between(start, start + _BLOCK_SEGMENTS) for side in sides], max_order)
            for start in range(0, len(hypotheses), _BLOCK_SEGMENTS)
        ]
    )


def _block_matches(sides: Sequence[Ragged], max_order: int) -> Statistics:
    """`sides[0]` holds the hypotheses."""
    size = len(sides[0])
    # Shape (positions,): the tokens of all sides in a row, and what each belongs to.
    tokens = np.concatenate([side.values for side in sides])
    lengths = np.concatenate([side.lengths for side in sides])
    side_at, segment_at = np.divmod(np.repeat(np.arange(len(lengths)), lengths), size)
    end_at = np.repeat(np.cumsum(lengths), lengths)
    alphabet_size = int(tokens.max(initial=0)) + 1

    matches = np.zeros((size, max_order))
    starts = np.arange(len(tokens))
    # An n-gram is named by its prefix's name and its last token. The empty prefix is named by its
    # segment, so that equal names mean equal n-grams in the same segment.
    names = segment_at
    for order in range(max_order):
        distinct, names = np.unique(names * alphabet_size + tokens[starts + order], return_inverse=True)
        counts = np.bincount(side_at[starts] * len(distinct) + names, minlength=len(sides) * len(distinct))
        counts = counts.reshape(len(sides), len(distinct))
        clipped = np.minimum(counts[0], counts[1:].max(axis=0))
        segment_of = np.empty_like(clipped)
        segment_of[names] = segment_at[starts]
        matches[:, order] = np.bincount(segment_of, weights=clipped, minlength=size)
        # Only an n-gram that matches can grow into a longer one that does.
        grows = (clipped[names] > 0) & (starts + order + 1 < end_at[starts])
        starts, names = starts[grows], names[grows]
    return matches
