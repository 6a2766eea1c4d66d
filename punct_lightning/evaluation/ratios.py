"""Ratios of counts that stay finite when a resample holds nothing to count."""

from collections.abc import Mapping

import numpy as np

from punct_lightning.evaluation.metric import Statistics


def ratio(part: Statistics, whole: Statistics) -> Statistics:
    """part / whole, and 0 where the whole is 0."""
    return np.divide(part, whole, out=np.zeros(np.broadcast(part, whole).shape), where=whole != 0)


def error_rate(edits: Statistics, length: Statistics) -> Statistics:
    """In percent. Against empty references, any edit makes it 100."""
    return 100 * np.where(length > 0, ratio(edits, length), edits > 0)


def retrieval_scores(
    correct: Statistics, predicted: Statistics, expected: Statistics, *, prefix: str = "", suffix: str = ""
) -> dict[str, Statistics]:
    scores = {
        "precision": ratio(correct, predicted),
        "recall": ratio(correct, expected),
        "f1": ratio(2 * correct, predicted + expected),
    }
    return {prefix + name + suffix: score for name, score in scores.items()}


def mean_percent(scores: Mapping[str, Statistics]) -> dict[str, Statistics]:
    """From shares of shape (samples, references) to percentages of shape (samples,)."""
    return {name: 100 * score.mean(axis=1) for name, score in scores.items()}
