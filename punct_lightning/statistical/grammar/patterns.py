"""The shapes that a rule's source side can take, and where the training text has the same words."""

from collections.abc import Iterator
from itertools import pairwise, product

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.grammar.bitext import Side, find_phrase
from punct_lightning.statistical.grammar.rules import MATCH, MAX_GAPS
from punct_lightning.text.ragged import Ragged

MAX_RUNS = MAX_GAPS + 1
NO_PARENT = -1
# Bounds the search for a pattern that is rare though each of its runs is common.
PROBES_PER_SAMPLE = 10
# A prime above any count, so that its multiples visit every suffix of a range, widely spread.
_STRIDE = 2_654_435_761

PATTERN = np.dtype(
    [
        # Runs of the line's words with gaps between them: start and stop, counted from the first word.
        ("runs", np.int64, (MAX_RUNS, 2)),
        ("run_count", np.int64),
        # 1 if there is also a gap before the first run, or after the last.
        ("leading", np.int64),
        ("trailing", np.int64),
        # An earlier pattern that occurs wherever this one does.
        ("parent", np.int64),
    ]
)

Runs = tuple[tuple[int, int], ...]


def list_patterns(max_symbols: int, max_gaps: int, max_span: int) -> tuple[Array, Ragged]:
    """PATTERN records, and for each the MATCH records of all widths of its outer gaps.

    A pattern without outer gaps is followed by those that add some to it.
    """
    patterns: list[tuple[object, ...]] = []
    matches, counts = [], []
    numbers: dict[Runs, int] = {}
    for runs, parent in _grow_runs(((0, 1),), (), max_symbols, max_gaps, max_span):
        numbers[runs] = len(patterns)
        stop = runs[-1][1]
        inner = [(before[1], after[0]) for before, after in pairwise(runs)]
        for leading, trailing in product((0, 1), repeat=2):
            outer = leading + trailing
            if (
                len(inner) + outer > max_gaps
                or _symbols(runs) + outer > max_symbols
                or stop + outer > max_span
            ):
                continue
            padded = [*runs, *[(0, 0)] * MAX_RUNS][:MAX_RUNS]
            patterns.append((padded, len(runs), leading, trailing, numbers.get(parent, NO_PARENT)))
            choices = (range(1, max_span) if has_gap else [0] for has_gap in (leading, trailing))
            widths = [(left, right) for left, right in product(*choices) if left + stop + right <= max_span]
            for left, right in widths:
                gaps = (
                    [(-left, 0)] * leading + inner + [(stop, stop + right)] * trailing + [(0, 0)] * MAX_GAPS
                )
                matches.append((-left, stop + right, gaps[:MAX_GAPS], 0, 0))
            counts.append(len(widths))
    return np.array(patterns, PATTERN), Ragged.from_lengths(np.array(matches, MATCH), np.array(counts))


def _symbols(runs: Runs) -> int:
    return sum(stop - start for start, stop in runs) + len(runs) - 1


def _grow_runs(
    runs: Runs, parent: Runs, max_symbols: int, max_gaps: int, max_span: int
) -> Iterator[tuple[Runs, Runs]]:
    """These runs and all that add words on the right, each with the runs that lack its last word."""
    start, stop = runs[-1]
    if _symbols(runs) > max_symbols or len(runs) > max_gaps + 1 or stop > max_span:
        return
    yield runs, parent
    after_a_gap = [(*runs, (place, place + 1)) for place in range(stop + 1, max_span)]
    for longer in (*runs[:-1], (start, stop + 1)), *after_a_gap:
        yield from _grow_runs(longer, runs, max_symbols, max_gaps, max_span)


@kernel
def sample_occurrences(
    side: Side, words: Array, pattern: Array, max_span: int, sample: Array
) -> tuple[int, float]:
    """Fill rows of `sample`, shape (size + 1, MAX_RUNS), with the place of each run in the training text.

    The gaps may have any width there. Returns the rows filled, and the occurrences that each stands for.
    """
    anchor, first, count = 0, 0, len(side.suffixes) + 1
    for run in range(pattern["run_count"]):
        low, high = find_phrase(side, words[pattern["runs"][run, 0] : pattern["runs"][run, 1]])
        if high - low < count:
            anchor, first, count = run, low, high - low

    size, places = len(sample) - 1, sample[-1]
    found = probes = 0
    while found < size and probes < min(count, PROBES_PER_SAMPLE * size):
        anchored = side.suffixes[first + probes * _STRIDE % count]
        probes += 1
        # Backtrack over the places of the runs, from left to right, with the rarest run held in place.
        run, earliest = 0, max(anchored - max_span + 1, 0)
        while run >= 0 and found < size:
            phrase = words[pattern["runs"][run, 0] : pattern["runs"][run, 1]]
            latest = anchored - len(phrase) - 1 if run < anchor else anchored
            if run == anchor:
                earliest = max(earliest, anchored)
            if run > 0:
                limit = places[0] + max_span - len(phrase)
                latest = limit if run > anchor else min(latest, limit)
            places[run] = _next_place(side, phrase, earliest, latest)
            if places[run] < 0:
                run -= 1
                earliest = places[run] + 1
            elif run + 1 < pattern["run_count"]:
                earliest = places[run] + len(phrase) + 1
                run += 1
            else:
                for column in range(MAX_RUNS):
                    sample[found, column] = places[column]
                found += 1
                earliest = places[run] + 1
    return found, count / max(probes, 1)


@kernel
def _next_place(side: Side, phrase: Array, earliest: int, latest: int) -> int:
    for place in range(earliest, min(latest, len(side.tokens) - len(phrase)) + 1):
        agreeing = 0
        while agreeing < len(phrase) and side.tokens[place + agreeing].word == phrase[agreeing]:
            agreeing += 1
        if agreeing == len(phrase):
            return place
    return -1
