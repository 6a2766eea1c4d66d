"""The features of the log-linear model. A decoder leaves those of the other decoder at zero."""

import numpy as np

from punct_lightning.statistical.compiled import Array

ORIENTATIONS = ("monotone", "swap", "discontinuous")
MONOTONE, SWAP, DISCONTINUOUS = range(len(ORIENTATIONS))

INITIAL_WEIGHTS = {
    "direct": 0.2,  # log p(target | source)
    "inverse": 0.2,  # log p(source | target)
    "lexical_direct": 0.2,
    "lexical_inverse": 0.2,
    "rarity": -0.2,  # 1 / the rule's count, since the two probabilities are not smoothed
    "words": 1.0,
    "rules": 0.2,
    "passed_through": -3.0,
    "language_model": 0.5,
    "gaps": 0.0,
    "glue": 0.5,
    "distortion": -0.3,  # source words jumped over
    # Log-probabilities of a phrase's orientation to the phrase before it, and to the one after it.
    **{f"{side}_{orientation}": 0.3 for side in ("backward", "forward") for orientation in ORIENTATIONS},
}
FEATURE_COUNT = len(INITIAL_WEIGHTS)

DIRECT, INVERSE, LEXICAL_DIRECT, LEXICAL_INVERSE, RARITY, WORDS, RULES, PASSED_THROUGH = range(8)
LANGUAGE_MODEL, GAPS, GLUE, DISTORTION, BACKWARD = range(8, 13)
FORWARD = BACKWARD + len(ORIENTATIONS)


def weigh(values: Array, weights: Array) -> Array:
    """values @ weights, but without BLAS, whose rounding can depend on its number of threads."""
    return np.einsum("ij,j->i", values, weights)
