"""Extracting and scoring the rules for one line."""

import threading
from math import log
from typing import NamedTuple

import numpy as np

from punct_lightning.statistical import features
from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.grammar.bitext import Bitext, find_phrase
from punct_lightning.statistical.grammar.memo import Memo, recall, remember
from punct_lightning.statistical.grammar.patterns import (
    MAX_RUNS,
    NO_PARENT,
    list_patterns,
    sample_occurrences,
)
from punct_lightning.statistical.grammar.rules import MATCH, MAX_GAPS, RULE, Grammar
from punct_lightning.statistical.grammar.translations import Tally, count_translations
from punct_lightning.statistical.lm.model import EMPTY, NgramModel, advance_over

ORIENTATION_SMOOTHING = 0.5
# Rules are cut to their limit before there are tuned weights: by log count plus this much lexical weight.
_LEXICAL_SHARE = 0.3
# The rules of rarer phrases are quick to extract again, and seldom needed again.
_MIN_COUNT_TO_REMEMBER = 20
# Room for the rules of most lines, so that one call of the kernel extracts them all.
_RULES_AT_ONCE = 1 << 14


class Limits(NamedTuple):
    max_source_length: int
    max_target_length: int
    """Lengths count words and gaps."""
    max_gaps: int
    max_span: int
    """Source words that a rule may cover, with those in its gaps."""
    sample_size: int
    """Occurrences of a source side that are looked at."""
    max_translations: int
    """Rules kept for a source side."""


class _Workspace(NamedTuple):
    sample: Array
    tally: Tally
    occurs: Array
    """For each pattern: does the training text have it?"""
    rules: Array
    max_translations: int
    memo: Memo


class Extractor:
    def __init__(self, bitext: Bitext, model: NgramModel, limits: Limits) -> None:
        self._bitext = bitext
        self._model = model
        self._limits = limits
        self._patterns, self._placements = list_patterns(
            limits.max_source_length, limits.max_gaps, limits.max_span
        )
        self._placement_counts = self._placements.lengths
        self._of_thread = threading.local()

    def __call__(self, words: Array) -> Grammar:
        """For a line that closes with END. A word with no rule of its own is passed through."""
        patterns, workspace = self._patterns, self._workspace()
        counts = np.zeros((len(words), len(patterns)), np.int64)
        # Joined as bytes, since NumPy compares the fields of every array of records that it joins.
        rules = bytearray(_GLUE)
        start = 0
        while start < len(words):
            start, total = _extract_from(self._bitext, self._model, words, start, patterns, workspace, counts)
            rules += workspace.rules[:total].view(np.uint8).data
        return Grammar(np.frombuffer(rules, RULE), self._matches(counts), len(words))

    def _workspace(self) -> _Workspace:
        if not hasattr(self._of_thread, "workspace"):
            limits = self._limits
            self._of_thread.workspace = _Workspace(
                np.zeros((limits.sample_size + 1, MAX_RUNS), np.int64),
                Tally.allocate(limits.sample_size, limits.max_span, limits.max_target_length),
                np.empty(len(self._patterns), bool),
                np.empty(_RULES_AT_ONCE + len(self._patterns) * limits.max_translations, RULE),
                limits.max_translations,
                Memo.allocate(),
            )
        return self._of_thread.workspace

    def _matches(self, counts: Array) -> Array:
        """From the number of rules for each start and pattern."""
        matches = np.empty(self._placement_counts[counts.nonzero()[1]].sum(), MATCH)
        return matches[: _place(counts, self._placements.values, self._placements.offsets, matches)]


def _glue_rule() -> bytes:
    rule = np.zeros(1, RULE)
    rule["symbols"][0, :2], rule["length"] = (~0, ~1), 2
    rule["features"][0, features.GLUE] = 1
    return rule.tobytes()


_GLUE = _glue_rule()


@kernel
def _extract_from(
    bitext: Bitext,
    model: NgramModel,
    words: Array,
    start: int,
    patterns: Array,
    workspace: _Workspace,
    counts: Array,
) -> tuple[int, int]:
    """Fill the workspace with rules from `start` on. Returns where to go on, and the number of rules."""
    total = 0
    while start < len(words) and total + len(patterns) * workspace.max_translations <= len(workspace.rules):
        total = _extract_at(bitext, model, words[start:], patterns, workspace, total, counts[start])
        start += 1
    return start, total


@kernel
def _extract_at(
    bitext: Bitext,
    model: NgramModel,
    words: Array,
    patterns: Array,
    workspace: _Workspace,
    total: int,
    counts: Array,
) -> int:
    """Add the rules whose first word is `words[0]` to the `total` so far, and set each pattern's count."""
    tally, found = workspace.tally, 0
    scale, phrase, needs_sample = 1.0, -1, False
    for number in range(len(patterns)):
        pattern, rules = patterns[number], workspace.rules[total:]
        if not (pattern.leading or pattern.trailing):
            found, phrase = 0, -1
            needs_sample = pattern.runs[pattern.run_count - 1, 1] <= len(words) and (
                pattern.parent == NO_PARENT or workspace.occurs[pattern.parent]
            )
            if needs_sample and pattern.run_count == 1:
                first, stop = find_phrase(bitext.source, words[: pattern.runs[0, 1]])
                needs_sample = stop > first
                phrase = first if stop - first >= _MIN_COUNT_TO_REMEMBER else -1
            workspace.occurs[number] = needs_sample
        # A phrase of a given length is known by its first suffix.
        key = phrase * len(patterns) + number
        counts[number] = recall(workspace.memo, key, rules) if phrase >= 0 else -1
        if counts[number] < 0:
            if needs_sample:
                found, scale = sample_occurrences(
                    bitext.source, words, pattern, tally.max_span, workspace.sample
                )
                workspace.occurs[number], needs_sample = found > 0, False
            count_translations(bitext, pattern, workspace.sample[:found], tally)
            translations = tally.translations[: tally.size[0]]
            counts[number] = min(len(translations), workspace.max_translations)
            for rule in rules[: counts[number]]:
                best = translations[_best_remaining(translations)]
                _fill_rule(bitext, model, best, found, scale, rule)
                best.count = 0
            if phrase >= 0:
                remember(workspace.memo, key, rules[: counts[number]])
        if number == 0 and not counts[0]:
            _pass_through(model, words[:1], rules[0])
            counts[0] = 1
        total += counts[number]
    return total


@kernel
def _place(counts: Array, placements: Array, offsets: Array, matches: Array) -> int:
    """Lay each pattern that has rules over the line in all its ways, and return the number of matches."""
    size, first_rule = 0, 1
    for start in range(len(counts)):
        for pattern in range(counts.shape[1]):
            if not counts[start, pattern]:
                continue
            for placement in placements[offsets[pattern] : offsets[pattern + 1]]:
                match, fits = matches[size], start + placement.start >= 0
                match.start, match.stop = start + placement.start, start + placement.stop
                match.first_rule, match.stop_rule = first_rule, first_rule + counts[start, pattern]
                for gap in range(MAX_GAPS):
                    match.gaps[gap, 0] = start + placement.gaps[gap, 0]
                    match.gaps[gap, 1] = start + placement.gaps[gap, 1]
                    # END stays out of gaps, where a rule could move it from the end of the translation.
                    fits &= match.gaps[gap, 1] < len(counts)
                size += fits
            first_rule += counts[start, pattern]
    return size


@kernel
def _best_remaining(translations: Array) -> int:
    best, best_score = 0, -np.inf
    for index in range(len(translations)):
        translation = translations[index]
        if translation.count:
            score = _LEXICAL_SHARE * (translation.lexical_direct + translation.lexical_inverse)
            if translation.count > 1:
                score += log(translation.count)
            if score > best_score:
                best, best_score = index, score
    return best


@kernel
def _fill_rule(
    bitext: Bitext, model: NgramModel, translation: Array, sampled: int, scale: float, rule: Array
) -> None:
    count, length, values = translation["count"], translation["length"], rule["features"]
    values[:] = 0
    rule["length"], rule["fluency"] = length, 0
    # A target side with gaps is taken to occur as often as its rarest run of words.
    target_count, start = len(bitext.target.tokens), 0
    for stop in range(length + 1):
        if stop == length or translation["symbols"][stop] < 0:
            run = translation["symbols"][start:stop]
            first, last = find_phrase(bitext.target, run)
            target_count = min(target_count, last - first)
            rule["fluency"] += advance_over(model, EMPTY, run)[0]
            values[features.WORDS] += len(run)
            start = stop + 1
    for index in range(length):
        rule["symbols"][index] = translation["symbols"][index]
    values[features.DIRECT] = log(count / sampled)
    values[features.INVERSE] = log(min(count * scale / target_count, 1.0))
    values[features.LEXICAL_DIRECT] = translation["lexical_direct"]
    values[features.LEXICAL_INVERSE] = translation["lexical_inverse"]
    values[features.RARITY] = 1 / count
    values[features.RULES] = 1
    values[features.GAPS] = length - values[features.WORDS]
    total = count + ORIENTATION_SMOOTHING * len(rule["backward"])
    for orientation in range(len(rule["backward"])):
        rule["backward"][orientation] = log(
            (translation["backward"][orientation] + ORIENTATION_SMOOTHING) / total
        )
        rule["forward"][orientation] = log(
            (translation["forward"][orientation] + ORIENTATION_SMOOTHING) / total
        )


@kernel
def _pass_through(model: NgramModel, word: Array, rule: Array) -> None:
    values = rule["features"]
    values[:] = 0
    values[features.WORDS] = values[features.RULES] = values[features.PASSED_THROUGH] = 1
    rule["backward"][:] = 0
    rule["forward"][:] = 0
    rule["symbols"][0], rule["length"] = word[0], 1
    rule["fluency"] = advance_over(model, EMPTY, word)[0]
