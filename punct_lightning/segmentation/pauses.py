"""What the silence after a word adds to a tagger's probabilities."""

import numpy as np

from punct_lightning.segmentation.stream import Seconds
from punct_lightning.system.tagger import Floats
from punct_lightning.text.ragged import Integers

BIN_STARTS = (0.02, 0.06, 0.12, 0.2, 0.3, 0.45, 0.65, 1.0)
"""In seconds. Pauses of each length class have their own weights."""

_ROUNDS = 100


def fit_pause_weights(probabilities: Floats, pauses: Seconds, kinds: Integers) -> Floats:
    """Shape (length classes, kinds of gap), from probabilities of shape (words, kinds) and the true kinds.

    Iterative scaling: within each length class, each kind is to be expected as often as it is seen. So the
    weights hold only what the words do not tell already. Adding one keeps them near 1 where data is scarce.
    """
    in_class = np.eye(len(BIN_STARTS) + 1)[np.digitize(pauses, BIN_STARTS)].T
    seen = in_class @ np.eye(probabilities.shape[1])[kinds]
    weights = np.ones_like(seen, np.float32)
    for _ in range(_ROUNDS):
        expected = in_class @ reweighted(probabilities, pauses, weights)
        weights *= (seen + 1) / (expected + weights)
    return weights


def reweighted(probabilities: Floats, pauses: Seconds, weights: Floats) -> Floats:
    """`weights` has a column for each column of the probabilities."""
    scores = probabilities * weights[np.digitize(pauses, BIN_STARTS)]
    return scores / scores.sum(axis=1, keepdims=True)
