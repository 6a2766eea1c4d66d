"""From a model's probabilities, and what the text says already, to each word's mark and case."""

from typing import NamedTuple

import numpy as np

from punct_lightning.runtime import spelling
from punct_lightning.runtime.menu import Menu
from punct_lightning.runtime.options import Options
from punct_lightning.runtime.passage import Break, Passage, Spans
from punct_lightning.runtime.reading import Evidence, Reading
from punct_lightning.runtime.rewriting import AS_GIVEN
from punct_lightning.system.tagger import NO_MARK, Flags, Floats, choose_marks
from punct_lightning.text.casing import Case
from punct_lightning.text.ragged import Integers

# A sentence of at most this many words that has its capital and its end was punctuated by someone who knew
# better, so a change to it needs this many times the usual odds.
_FINISHED_WORDS = 60
_FINISHED_ODDS = 50
# How often people put a capital, inside a sentence, on a word that the model is sure has none.
_STRAY_CAPITALS = 0.02
# So many words in a row without a small letter are not a list of acronyms.
_SHOUTED_WORDS = 12

HISTORY = _FINISHED_WORDS + _SHOUTED_WORDS
"""How many words back a choice can look."""


class Choices(NamedTuple):
    """One item for each word."""

    entries: Integers
    """Of the menu. For a word that has an ellipsis, it only says whether the sentence ends."""
    cases: Integers
    confidences: Floats
    """Shape (words, 2): the probability of the mark, and of the case. 1 for what the user gave."""


def choose(
    passage: Passage,
    words: range,
    evidence: Evidence,
    reading: Reading,
    menu: Menu,
    threshold: float,
    options: Options,
) -> Choices:
    places = np.arange(words.start, words.stop)
    shouted = _shouted(passage, reading)
    caution = np.where(_finished(passage, places, shouted, reading), _FINISHED_ODDS, 1)

    odds = evidence.marks @ menu.folding
    is_last = passage.stretches.stops[places] == places + 1
    starts_anew = np.zeros(len(places), bool)
    if evidence.cases.size and not options.replace:
        # By Bayes' rule, a capital that the next word would not have inside a sentence speaks for an end.
        capitalised = passage.has(spelling.CAPITALISED) & passage.has(spelling.QUIET)
        hinted = np.flatnonzero(np.append(capitalised, False)[places + 1] & ~is_last)
        inside = np.minimum(1 - evidence.next_cases[hinted, Case.LOWER] + _STRAY_CAPITALS, 1)
        odds[np.ix_(hinted, menu.ends)] /= inside[:, None]
        starts_anew[hinted] = inside < 1 / 2
        # In `the U.S. Then`, a full stop changes nothing that the author wrote, and so needs no caution.
        dotted = hinted[passage.has(spelling.DOTTED)[places[hinted]]]
        odds[np.ix_(dotted, np.equal(menu.marks, "."))] *= caution[dotted, None]
    odds[np.append(passage.has(spelling.CLINGS), False)[places + 1] & ~is_last] = np.eye(len(menu.marks))[
        NO_MARK
    ]
    if menu.can_end_statement:
        odds[is_last] = (odds[is_last] + np.finfo(np.float32).tiny) * menu.ends
    marks = odds / odds.sum(1, keepdims=True)
    odds[:, NO_MARK] *= caution
    is_marked = passage.has(spelling.MARKED)[places]
    entries = np.where(is_marked, NO_MARK, choose_marks(odds, threshold))
    # An ellipsis is a pause at least, so the question is only whether the sentence ends there.
    of_end = marks @ menu.ends
    ending = passage.has(spelling.TRAILS_OFF)[places] & (starts_anew | (of_end > (1 - of_end) * caution))
    entries[ending] = (marks[ending] * menu.ends).argmax(1)

    rows = np.arange(len(places))
    confidences = np.ones((len(places), 2), np.float32)
    confidences[:, 0] = np.where(is_marked, 1, marks[rows, entries])
    cases = np.full(len(places), AS_GIVEN)
    if options.keep_case:
        return Choices(entries, cases, confidences)
    cases[shouted[places]] = Case.LOWER
    if evidence.cases.size:
        is_open = shouted | passage.has(spelling.LOWER)
        if options.replace:
            capitalised = passage.has(spelling.CAPITALISED) & ~passage.has(spelling.FIXED)
            is_open[1:] |= capitalised[1:] & passage.has(spelling.ENDED)[:-1]
        odds = evidence.cases.copy()
        odds[:, Case.LOWER] *= caution
        likeliest = odds.argmax(1)
        cases = np.where(is_open[places], likeliest, AS_GIVEN)
        confidences[:, 1] = np.where(is_open[places], evidence.cases[rows, likeliest], 1)
    return Choices(entries, cases, confidences)


def _finished(passage: Passage, places: Integers, shouted: Flags, reading: Reading) -> Flags:
    starts, stops = passage.stretches.starts[places], passage.stretches.stops[places]
    has_capital = ~(passage.has(spelling.LOWER) | shouted)[starts] & (starts >= 0)
    has_end = passage.ended[stops - 1] & (stops <= places + reading.lookahead)
    return has_capital & has_end & (stops - starts <= _FINISHED_WORDS)


def _shouted(passage: Passage, reading: Reading) -> Flags:
    """For each word: are its capitals those of a text set in capitals, and so without meaning?"""
    quiet = passage.has(spelling.QUIET)
    new_recording = passage.breaks == Break.RECORDING
    runs = Spans.opened_by(new_recording | quiet | np.append(False, quiet)[:-1])
    horizon = np.arange(len(passage)) + reading.lookahead + 1
    if reading.is_live:
        # A live turn is written out when it ends, so the next one can have no say.
        horizon = np.minimum(horizon, Spans.opened_by(passage.breaks > 0).stops)
    is_long = np.minimum(runs.stops, horizon) - runs.starts >= _SHOUTED_WORDS
    to_the_end = (runs.stops >= horizon) | np.append(new_recording, True)[runs.stops]
    return ~quiet & (is_long | (np.append(new_recording, False)[runs.starts] & to_the_end))
