"""Tagging in batches of equal length, which need no padding."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from punct_lightning.system.tagger import Flags, Floats, Stretches, Tags
from punct_lightning.text.ragged import Integers

OPENS, CLOSES = 1, 2
EDGE_CODES = 4
"""A word's edge code is the sum of those that it is known to do to a sentence."""

Scorer = Callable[[Integers, Integers], Floats]
"""From (batch, time) words and edge codes, probabilities of shape (batch, time, labels + cases)."""


def edge_codes(length: int, opens: Flags, closes: Flags) -> Integers:
    """Shape (batch, length)."""
    codes = np.zeros((len(opens), length), np.int64)
    codes[:, 0] += OPENS * opens
    codes[:, -1] += CLOSES * closes
    return codes


def tag_in_batches(
    stretches: Stretches,
    score: Scorer,
    widths: tuple[int, int],
    batch_words: int,
    run: Callable[..., Iterable[Any]] = map,
) -> Tags:
    """`widths` are the numbers of labels and of cases. `run` may spread the batches over threads."""
    lines = stretches.words.lines
    probabilities = np.empty((len(lines.values), sum(widths)), np.float32)

    def fill(rows: Integers) -> None:
        length = int(lines.offsets[rows[0] + 1] - lines.offsets[rows[0]])
        places = lines.offsets[rows, None] + np.arange(length)
        edges = edge_codes(length, stretches.opens[rows], stretches.closes[rows])
        probabilities[places] = score(lines.values[places], edges)

    list(run(fill, list(_batches(lines.lengths, batch_words))))
    return Tags(probabilities[:, : widths[0]], probabilities[:, widths[0] :])


def _batches(lengths: Integers, batch_words: int) -> Iterator[Integers]:
    for length in sorted(set(lengths.tolist()) - {0}):
        rows = np.flatnonzero(lengths == length)
        size = max(1, batch_words // length)
        yield from (rows[start : start + size] for start in range(0, len(rows), size))
