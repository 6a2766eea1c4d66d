"""Moving boundaries and marks between a manual transcript and a recogniser's words (Cho et al. 2012)."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from punct_lightning.segmentation.stream import Stream, placed_marks
from punct_lightning.text.alignment import align_words
from punct_lightning.text.ragged import Integers


def transcript_cuts_on_asr(transcript: Stream, asr: Stream) -> Stream:
    """Oracle 1: the recogniser's words with the transcript's boundaries and marks."""
    transcript_blocks, asr_blocks = matching_blocks(transcript, asr)
    places = _places(transcript, transcript_blocks, asr, asr_blocks)
    marks = placed_marks(transcript.marks[places >= 0], places[places >= 0], len(asr))
    return replace(_cut_at(asr, places[transcript.ends]), marks=marks)


def asr_cuts_on_transcript(transcript: Stream, asr: Stream) -> Stream:
    """Oracle 2: the transcript's words and marks with the recogniser's boundaries."""
    transcript_blocks, asr_blocks = matching_blocks(transcript, asr)
    return _cut_at(transcript, _places(asr, asr_blocks, transcript, transcript_blocks)[asr.ends])


def matching_blocks(transcript: Stream, asr: Stream) -> tuple[Integers, Integers]:
    """Offsets that cut both into stretches of the same speech: timed lines if both have times, else talks."""
    talks, asr_talks = transcript.words.lines.offsets, asr.words.lines.offsets
    if transcript.times is None or asr.times is None:
        return talks, asr_talks
    blocks, asr_blocks = [talks], [asr_talks]
    for (start, stop), (asr_start, asr_stop) in zip(pairwise(talks), pairwise(asr_talks), strict=True):
        firsts = start + 1 + np.flatnonzero(transcript.ends[start:stop])[:-1]
        # A recognised word belongs to the line that is nearest to its middle. Speakers can overlap.
        borders = np.maximum.accumulate((transcript.times[firsts - 1, 1] + transcript.times[firsts, 0]) / 2)
        middles = np.maximum.accumulate(asr.times[asr_start:asr_stop].mean(axis=1))
        blocks.append(firsts)
        asr_blocks.append(asr_start + np.searchsorted(middles, borders))
    return np.sort(np.concatenate(blocks)), np.sort(np.concatenate(asr_blocks))


def _places(origin: Stream, blocks: Integers, other: Stream, other_blocks: Integers) -> Integers:
    """For each word of the origin, the other's word after which the same gap lies, or -1 if there is none."""
    words, other_words = (
        [stream.words.types[word] for word in stream.words.lines.values.tolist()]
        for stream in (origin, other)
    )
    places = np.full(len(origin), -1)
    for (start, stop), (other_start, other_stop) in zip(
        pairwise(blocks), pairwise(other_blocks), strict=True
    ):
        if start < stop and other_start < other_stop:
            block = places[start:stop]
            for index, other_index in align_words(words[start:stop], other_words[other_start:other_stop]):
                block[index] = other_start + other_index
            block[-1] = other_stop - 1
            # A word without a partner leaves its gap to the word before it.
            np.maximum.accumulate(block, out=block)
    return places


def _cut_at(stream: Stream, places: Integers) -> Stream:
    ends = np.zeros(len(stream), bool)
    ends[places[places >= 0]] = True
    return stream.cut_after(ends)
