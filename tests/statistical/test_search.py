"""Both decoders, with beams that prune nothing, against all derivations written out."""

from itertools import pairwise, product

import numpy as np
import pytest

from punct_lightning.statistical import features
from punct_lightning.statistical.grammar.rules import MATCH, RULE, Grammar
from punct_lightning.statistical.lm.kneser_ney import estimate
from punct_lightning.statistical.lm.model import END, advance_over
from punct_lightning.statistical.search.chart_decoder import decode_chart
from punct_lightning.statistical.search.nbest import best_translations
from punct_lightning.statistical.search.stack_decoder import decode_stacks
from punct_lightning.text.ragged import Ragged

LENGTH, NBEST, WIDE = 5, 25, 20_000
PHRASES = [
    (start, stop, []) for start in range(LENGTH) for stop in range(start + 1, min(start + 2, LENGTH) + 1)
]
WITH_GAPS = [
    (0, 2, [(1, 2)]),
    (0, 3, [(0, 1), (2, 3)]),
    (0, 4, [(0, 2), (3, 4)]),
    (1, 4, [(2, 3)]),
    (0, 5, [(0, 3)]),
]


def random_case(seed, sides):
    random = np.random.default_rng(seed)
    lines = Ragged.from_rows(random.integers(3, 7, 6).tolist() for _ in range(15))
    rules = np.zeros(1 + 2 * len(sides), RULE)
    rules["symbols"][0, :2], rules["length"][0], rules["features"][0, features.GLUE] = (~0, ~1), 2, 1
    matches = []
    for number, (start, stop, gaps) in enumerate(sides):
        matches.append((start, stop, [*gaps, (0, 0), (0, 0)][:2], 1 + 2 * number, 3 + 2 * number))
        for rule in rules[1 + 2 * number : 3 + 2 * number]:
            # Word 7 is unknown to the language model.
            symbols = random.permutation(
                [*random.integers(3, 8, random.integers(1, 3)), *~np.arange(len(gaps))]
            )
            symbols = [*symbols, END] if stop == LENGTH else symbols
            rule["symbols"][: len(symbols)], rule["length"] = symbols, len(symbols)
            rule["features"][: features.LANGUAGE_MODEL] = random.normal(size=features.LANGUAGE_MODEL)
            rule["backward"], rule["forward"] = -random.random((2, 3))
    weights = random.normal(size=features.FEATURE_COUNT)
    weights[features.LANGUAGE_MODEL] = 2
    return Grammar(rules, np.array(matches, MATCH), LENGTH), estimate(lines, 7, 1 + seed % 5), weights


def options(grammar):
    for start, stop, gaps, first, last in grammar.matches:
        for rule in grammar.rules[first:last]:
            yield start, stop, [(a, b) for a, b in gaps if a < b], rule


def symbols_of(rule):
    return rule["symbols"][: rule["length"]].tolist()


def phrase_sequences(grammar, limit, open_words=frozenset(range(LENGTH)), last_stop=0):
    if not open_words:
        yield []
    for start, stop, _, rule in options(grammar):
        left = open_words - set(range(start, stop))
        is_open = len(open_words) - len(left) == stop - start
        if not is_open or abs(start - last_stop) > limit or (stop == LENGTH and left):
            continue
        if start == min(open_words) or stop - min(open_words) <= limit:
            yield from ([(start, stop, rule), *rest] for rest in phrase_sequences(grammar, limit, left, stop))


def phrase_derivations(grammar, limit):
    for sequence in phrase_sequences(grammar, limit):
        values = sum(rule["features"].astype(float) for _, _, rule in sequence)
        for (a, b, before), (c, d, after) in pairwise([(0, 0, grammar.rules[0]), *sequence] if limit else []):
            orientation = features.MONOTONE if b == c else features.SWAP if d == a else features.DISCONTINUOUS
            values[features.DISTORTION] += abs(c - b)
            values[features.BACKWARD + orientation] += after["backward"][orientation]
            values[features.FORWARD + orientation] += before["forward"][orientation]
        yield [word for _, _, rule in sequence for word in symbols_of(rule)], values


def span_derivations(grammar, span):
    for start, stop, gaps, rule in options(grammar):
        if (start, stop) == span:
            for fillers in product(*(span_derivations(grammar, gap) for gap in gaps)):
                words = [w for s in symbols_of(rule) for w in ([s] if s >= 0 else fillers[~s][0])]
                yield words, rule["features"].astype(float) + sum(values for _, values in fillers)


def glued_derivations(grammar, stop):
    if stop == 0:
        yield [], 0
    for start in range(stop):
        for left, right in product(
            glued_derivations(grammar, start), span_derivations(grammar, (start, stop))
        ):
            yield left[0] + right[0], left[1] + right[1] + grammar.rules[0]["features"]


def check(forest, derivations, model, weights):
    best = {}
    for words, values in derivations:
        values[features.LANGUAGE_MODEL] = advance_over(model, model.start_state, np.array(words, np.int32))[0]
        if tuple(words) not in best or values @ weights > best[tuple(words)] @ weights:
            best[tuple(words)] = values
    expected = sorted(best.items(), key=lambda entry: -entry[1] @ weights)[:NBEST]
    translations, values = best_translations(forest, LENGTH, NBEST)
    assert values @ weights == pytest.approx([entry[1] @ weights for entry in expected], abs=1e-3)
    assert len({translations[rank].tobytes() for rank in range(NBEST)}) == NBEST
    for rank in range(NBEST):
        assert values[rank] == pytest.approx(best[*translations[rank].tolist(), END], abs=1e-3)
    assert forest.nodes["score"][forest.sizes[0] - 1] == pytest.approx(values[0] @ weights, abs=1e-3)


@pytest.mark.parametrize("limit", [0, 1, 2, 3, 6])
@pytest.mark.parametrize("seed", range(5))
def test_stack_decoder(seed, limit):
    grammar, model, weights = random_case(seed, PHRASES)
    forest = decode_stacks(grammar, model, weights, limit, WIDE, WIDE)
    check(forest, phrase_derivations(grammar, limit), model, weights)


@pytest.mark.parametrize("seed", range(15))
def test_chart_decoder(seed):
    grammar, model, weights = random_case(seed, PHRASES + WITH_GAPS)
    check(
        decode_chart(grammar, model, weights, WIDE, WIDE), glued_derivations(grammar, LENGTH), model, weights
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_narrowest_beam_still_ends_in_a_translation(seed):
    forests = (
        decode_stacks(*random_case(seed, PHRASES), 3, 1, 1),
        decode_chart(*random_case(seed, PHRASES + WITH_GAPS), 1, 1),
    )
    for forest in forests:
        translations, _ = best_translations(forest, LENGTH, NBEST)
        assert len(translations) == 1 and END not in translations.values
