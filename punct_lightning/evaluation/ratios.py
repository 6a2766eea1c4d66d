"""A ratio of counts that stays finite when a resample holds nothing to count."""

import numpy as np

from punct_lightning.evaluation.metric import Statistics


def ratio(part: Statistics, whole: Statistics) -> Statistics:
    """part / whole, and 0 where the whole is 0."""
    return np.divide(part, whole, out=np.zeros(np.broadcast(part, whole).shape), where=whole != 0)
