"""Probabilities for streams of any length, from overlapping windows."""

import numpy as np

from punct_lightning.system.tagger import Stretches, Tagger, Tags
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Ragged


def pooled_tags(tagger: Tagger, streams: Stretches, window: int, overlap: int) -> Tags:
    """Each word's mean over the windows that hold it. A window counts for less near its edges."""
    lines = streams.words.lines
    stride = window - overlap
    counts = 1 - (-np.maximum(lines.lengths - window, 0) // stride)
    owners = np.repeat(np.arange(len(lines)), counts)
    ranks = np.arange(len(owners)) - np.repeat(np.cumsum(counts) - counts, counts)
    lengths = np.minimum(lines.lengths, window)[owners]
    # The last window moves back until it is full.
    starts = np.minimum(ranks * stride, lines.lengths[owners] - lengths)
    within = np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    places = np.repeat(lines.offsets[owners] + starts, lengths) + within
    tags = tagger.tag(
        Stretches(
            PackedText(streams.words.types, Ragged.from_lengths(lines.values[places], lengths)),
            streams.opens[owners] & (ranks == 0),
            streams.closes[owners] & (ranks == counts[owners] - 1),
        )
    )
    weights = np.minimum(within + 1, np.repeat(lengths, lengths) - within) ** 2.0
    weights /= np.bincount(places, weights)[places]
    means = Tags(*(np.empty((len(lines.values), part.shape[1]), np.float32) for part in tags))
    for mean, part in zip(means, tags, strict=True):
        for column in range(part.shape[1]):
            mean[:, column] = np.bincount(places, weights * part[:, column])
    return means
