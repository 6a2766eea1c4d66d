"""Simulated ASR: word errors and pause-like cuts, drawn with the statistics of a real recogniser."""

from bisect import bisect_left, bisect_right
from typing import Annotated

import numpy as np
from numpy.random import Generator
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from punct_lightning.segmentation.stream import Stream, gap_kinds, placed_marks
from punct_lightning.settings import Settings
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged

SIMILAR_LETTERS = 2
"""Words that share this many first letters stand for words that sound alike."""

Share = Annotated[float, Field(ge=0, le=1)]


class AsrStatistics(Settings):
    error_runs: Annotated[list[tuple[NonNegativeInt, NonNegativeInt, PositiveInt]], Field(min_length=1)]
    """Between two correct words: so many spoken words, came out as so many, so often."""
    similar: Share
    """Of the substituted words, those that begin like the spoken one."""
    pause: PositiveFloat
    """The least silence, in seconds, that was counted as a cut."""
    cuts: tuple[Share, Share, Share]
    """Of the gaps of each of `gap_kinds`, those with a cut."""

    @field_validator("error_runs")
    @classmethod
    def _runs_hold_errors(cls, runs: list[tuple[int, int, int]]) -> list[tuple[int, int, int]]:
        if not all(spoken or written for spoken, written, _ in runs):
            raise ValueError("a run must hold a word")
        return runs


def simulated_asr(transcript: Stream, wer: float, statistics: AsrStatistics, generator: Generator) -> Stream:
    """What a recogniser might make of a transcript: other words, no marks, and cuts of its own."""
    heard = with_word_errors(transcript, wer, statistics, generator)
    return heard.unmarked().cut_after(
        generator.random(len(heard)) < np.take(statistics.cuts, gap_kinds(heard))
    )


def with_word_errors(stream: Stream, wer: float, statistics: AsrStatistics, generator: Generator) -> Stream:
    """Marks and boundaries stay where they were. Wrong words come from the stream's own vocabulary."""
    spoken, written, starts = _draw_runs(len(stream), wer, statistics, generator)
    runs = Ragged.from_lengths(np.arange(spoken.sum()), spoken)
    within = runs.values - np.repeat(runs.offsets[:-1], spoken)
    lost = np.repeat(starts, spoken) + within
    # Each word becomes some wrong words, followed by itself if it is kept.
    kept, wrong = np.ones(len(stream), bool), np.zeros(len(stream), np.int64)
    kept[lost] = False
    wrong[lost] = within < np.repeat(written, spoken)
    wrong[starts] += np.maximum(written - spoken, 0)

    offsets = np.append(0, np.cumsum(wrong + kept))
    words = np.repeat(stream.words.lines.values, wrong + kept)
    is_wrong = np.ones(len(words), bool)
    is_wrong[offsets[1:][kept] - 1] = False
    words[is_wrong] = _confusions(words[is_wrong], stream.words, statistics.similar, generator)

    talks = Ragged(words, offsets[stream.words.lines.offsets])
    places = offsets[1:] - 1
    in_talk = places >= np.repeat(talks.offsets[:-1], stream.words.lines.lengths)
    ends = np.zeros(len(words), bool)
    ends[places[in_talk & stream.ends]] = True
    marks = placed_marks(stream.marks[in_talk], places[in_talk], len(words))
    return Stream(PackedText(stream.words.types, talks), marks, ends)


def _draw_runs(
    words: int, wer: float, statistics: AsrStatistics, generator: Generator
) -> tuple[Integers, Integers, Integers]:
    """Runs of errors that add up to the rate: their spoken and written lengths, and their first words."""
    shapes = np.array(statistics.error_runs)
    errors = round(wer * words)
    spoken, written, _ = generator.choice(shapes, errors, p=shapes[:, 2] / shapes[:, 2].sum()).T
    # A correct word follows each run, or an aligner would find a cheaper edit than the one that was made.
    fits = (np.cumsum(np.maximum(spoken, written)) <= errors) & (np.cumsum(spoken + 1) <= words)
    spoken, written = spoken[fits], written[fits]
    correct_before = np.sort(generator.choice(words - spoken.sum(), len(spoken), replace=False))
    return spoken, written, correct_before + np.cumsum(spoken) - spoken


def _confusions(words: Integers, text: PackedText, similar: float, generator: Generator) -> Integers:
    """For each word another, drawn by frequency: from those that begin like it, or from all."""
    order = np.array(sorted(range(len(text.types)), key=lambda word: text.types[word].lower()), np.int64)
    beginnings = [text.types[word].lower()[:SIMILAR_LETTERS] for word in order]
    # In alphabetical order, a word's occurrences and those of its like are each a range of numbers.
    bounds = np.append(0, np.cumsum(np.bincount(text.lines.values, minlength=len(order))[order]))
    ranks = np.argsort(order)[words]
    low, high = (
        bounds[np.array([find(beginnings, letters) for letters in beginnings], np.int64)[ranks]]
        for find in (bisect_left, bisect_right)
    )
    own = bounds[ranks + 1] - bounds[ranks]
    from_all = (generator.random(len(words)) >= similar) | (high - low == own)
    low[from_all], high[from_all] = 0, bounds[-1]
    drawn = low + (generator.random(len(words)) * (high - low - own)).astype(np.int64)
    # A text of one distinct word has no other to offer.
    drawn += own * ((drawn >= bounds[ranks]) & (own < bounds[-1]))
    return order[np.searchsorted(bounds, drawn, side="right") - 1]
