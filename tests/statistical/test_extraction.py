"""The extractor against the definitions, written out over sets of links."""

from collections import Counter, defaultdict
from itertools import combinations, product
from math import log, prod
from statistics import mean

import numpy as np
import pytest

from punct_lightning.statistical import features
from punct_lightning.statistical.grammar.bitext import Bitext
from punct_lightning.statistical.grammar.extraction import Extractor, Limits
from punct_lightning.statistical.grammar.word_alignment import Links, align_by_sampling
from punct_lightning.statistical.lm.kneser_ney import estimate
from punct_lightning.statistical.lm.model import END
from punct_lightning.text.ragged import Ragged

GAP = "gap"


def random_corpus(seed):
    """Triples of source, target and links, each line closed by a linked END."""
    random = np.random.default_rng(seed)
    corpus = []
    for _ in range(25):
        source, target = (random.integers(low, low + 3, random.integers(3, 8)).tolist() for low in (6, 3))
        near = (i + random.choice([0, 0, 0, 1, -1, 2]) for i in range(len(source)))
        links = {(i, int(j)) for i, j in enumerate(near) if 0 <= j < len(target) and random.random() < 0.85}
        links |= {(1, 2)} if random.random() < 0.2 else set()
        corpus.append(([*source, END], [*target, END], links | {(len(source), len(target))}))
    return corpus


def extract(corpus, limits, line):
    """For each source side that matches the line, its rules by target side."""
    source, target = (Ragged.from_rows(triple[side][:-1] for triple in corpus) for side in (0, 1))
    places = [
        (source.offsets[row] + i, target.offsets[row] + j)
        for row, (_, _, links) in enumerate(corpus)
        for i, j in sorted(links)[:-1]
    ]
    bitext = Bitext.build(source, target, Links(*np.array(places).T), 5)
    grammar = Extractor(bitext, estimate(target, 6, 2), limits)(np.array(line, np.int32))
    found = {}
    for start, stop, gaps, first, last in grammar.matches:
        key = (start, stop, tuple((a, b) for a, b in gaps.tolist() if a < b))
        found[key] = {
            tuple(rule["symbols"][: rule["length"]].tolist()): rule
            for rule in grammar.rules[first:last]
            if not rule["features"][features.PASSED_THROUGH]
        }
    return {key: rules for key, rules in found.items() if rules}


def spans(start, stop):
    return combinations(range(start, stop + 1), 2)


def phrase_pairs(source, target, links):
    for (a, b), (c, d) in product(spans(0, len(source)), spans(0, len(target))):
        inside = [(a <= i < b, c <= j < d) for i, j in links]
        if all(x == y for x, y in inside) and (True, True) in inside:
            yield (a, b), (c, d)


def spell(words, span, gaps, names):
    symbols = list(words[: span[1]])
    for (start, stop), name in sorted(zip(gaps, names, strict=False), reverse=True):
        symbols[start:stop] = [name]
    return tuple(symbols[span[0] :])


def gap_choices(span, length):
    """Up to two gaps that are not adjacent and do not hold END."""
    gaps = [gap for gap in spans(*span) if gap != span and gap[1] < length]
    return [
        (),
        *((gap,) for gap in gaps),
        *(pair for pair in combinations(gaps, 2) if pair[0][1] < pair[1][0]),
    ]


def count_runs(corpus, side, phrase):
    return sum(
        tuple(triple[side][a:b]) == phrase for triple in corpus for a, b in spans(0, len(triple[side]))
    )


def lexical_weight(corpus, side, row, span):
    """Of one side's words given the other's, as in Koehn et al. 2003."""

    def partners(triple, place):
        return [triple[1 - side][link[1 - side]] for link in triple[2] if link[side] == place] or [None]

    pairs = Counter((w, o) for t in corpus for place, w in enumerate(t[side]) for o in partners(t, place))
    given = Counter(other for _, other in pairs.elements())
    given.update(w for t in corpus for p, w in enumerate(t[1 - side]) if all(x[1 - side] != p for x in t[2]))
    # The text opens with one more END.
    pairs[END, END] += 1
    given[END] += 1
    triple = corpus[row]
    return log(
        prod(mean(pairs[triple[side][p], o] / given[o] for o in partners(triple, p)) for p in range(*span))
    )


@pytest.mark.parametrize("seed", range(3))
def test_phrase_pairs_and_their_scores(seed):
    corpus = random_corpus(seed)
    line = corpus[0][0]
    seen = defaultdict(lambda: defaultdict(list))
    for row, (source, target, links) in enumerate(corpus):
        for (a, b), (c, d) in phrase_pairs(source, target, links):
            if b - a <= 3 and d - c <= 4:
                seen[tuple(source[a:b])][tuple(target[c:d])].append((row, (a, b), (c, d)))

    found = extract(corpus, Limits(3, 4, 0, 3, 1000, 1000), line)
    assert found.keys() == {(a, b, ()) for a, b in spans(0, len(line)) if tuple(line[a:b]) in seen}
    for (a, b, _), rules in found.items():
        phrase = tuple(line[a:b])
        assert rules.keys() == seen[phrase].keys()
        for target, places in list(seen[phrase].items())[::3]:
            opening_end = phrase == (END,), target == (END,)
            if any(opening_end):
                continue
            expected = [
                log(len(places) / count_runs(corpus, 0, phrase)),
                log(min(len(places) / count_runs(corpus, 1, target), 1)),
                max(lexical_weight(corpus, 1, row, span) for row, _, span in places),
                max(lexical_weight(corpus, 0, row, span) for row, span, _ in places),
                1 / len(places),
                len(target),
            ]
            assert rules[target]["features"][: features.RULES] == pytest.approx(expected, abs=1e-4)


def test_orientations():
    # 6 7 8 becomes 4 3 5: the first two words swap.
    corpus = [([6, 7, 8, END], [4, 3, 5, END], {(0, 1), (1, 0), (2, 2), (3, 3)})]
    found = extract(corpus, Limits(2, 2, 0, 2, 10, 10), corpus[0][0])

    def orientations(start, stop):
        (rule,) = found[start, stop, ()].values()
        return [features.ORIENTATIONS[rule[side].argmax()] for side in ("backward", "forward")]

    assert orientations(0, 1) == ["swap", "discontinuous"]
    assert orientations(1, 2) == ["discontinuous", "swap"]
    assert orientations(2, 3) == ["discontinuous", "monotone"]
    assert orientations(0, 2) == ["monotone", "monotone"]
    assert np.exp(found[0, 1, ()][3,]["backward"]) == pytest.approx([0.2, 0.6, 0.2])


@pytest.mark.parametrize("seed", range(3))
def test_rules_with_gaps(seed):
    corpus, max_span = random_corpus(seed), 6
    line = corpus[0][0]
    counts = defaultdict(Counter)
    counts[END,][END,] += 1  # the one that opens the text
    for source, target, links in corpus:
        pairs = defaultdict(list)
        for source_span, target_span in phrase_pairs(source, target, links):
            pairs[source_span].append(target_span)
        tight = {span: min(options, key=np.diff) for span, options in pairs.items()}
        # Of the rules that differ only in the width of their outer gaps, the narrowest counts.
        taken = set()
        for span in sorted(pairs, key=lambda span: (-span[0], span[1])):
            for gaps in gap_choices(span, len(source)):
                side = spell(source, span, gaps, [GAP, GAP])
                words = tuple(i for i in range(*span) if not any(a <= i < b for a, b in gaps))
                allowed = span[1] - span[0] <= max_span and len(side) <= 5 and set(gaps) <= tight.keys()
                if allowed and (side, words) not in taken:
                    taken.add((side, words))
                    targets = (spell(target, t, [tight[gap] for gap in gaps], [~0, ~1]) for t in pairs[span])
                    counts[side].update(
                        t for t in targets if len(t) <= 5 and any(i in words for i, _ in links)
                    )

    expected = {
        (*span, gaps): counts[spell(line, span, gaps, [GAP, GAP])]
        for span in spans(0, len(line))
        for gaps in gap_choices(span, len(line))
        if span[1] - span[0] <= max_span and counts[spell(line, span, gaps, [GAP, GAP])]
    }
    found = {
        key: {target: round(1 / rule["features"][features.RARITY]) for target, rule in rules.items()}
        for key, rules in extract(corpus, Limits(5, 5, 2, max_span, 1000, 1000), line).items()
    }
    assert any(len(gaps) == 2 for _, _, gaps in found)
    assert found == expected


def test_a_sample_estimates_the_probabilities():
    corpus = [([6, END], [3 if row % 4 else 4, END], {(0, 0), (1, 1)}) for row in range(997)]
    rules = extract(corpus, Limits(1, 1, 0, 1, 200, 1), [6, END])[0, 1, ()]
    assert list(rules) == [(3,)]
    assert np.exp(rules[3,]["features"][[features.DIRECT, features.INVERSE]]) == pytest.approx(
        [0.75, 1], abs=0.07
    )


@pytest.mark.parametrize("shard", [800, 10_000])
def test_word_alignment_finds_a_cipher_on_any_number_of_cores(monkeypatch, shard):
    monkeypatch.setattr("punct_lightning.statistical.grammar.word_alignment.TOKENS_FOR_PROCESSES", 0)
    monkeypatch.setattr("punct_lightning.statistical.grammar.word_alignment.TOKENS_PER_SHARD", shard)
    random = np.random.default_rng(0)
    lines = [random.permutation(20)[: random.integers(2, 7)].tolist() for _ in range(150)]
    source = Ragged.from_rows([[], [1] * 1500, *lines])
    target = Ragged.from_rows([[21], [21], *([word + 20 for word in [b, a, *rest]] for a, b, *rest in lines)])
    links, again = (
        align_by_sampling(source, target, list(map(str, range(40))), 0, cores) for cores in (1, 2)
    )
    assert np.array_equal(links, again)
    assert np.sum(source.values[links.source] + 20 == target.values[links.target]) > 0.95 * sum(
        map(len, lines)
    )


@pytest.mark.parametrize("room", [3, 50, 100_000])
def test_remembered_rules_equal_fresh_ones(monkeypatch, room):
    corpus, limits = random_corpus(0) * 20, Limits(4, 5, 2, 6, 30, 10)
    line = [*np.random.default_rng(0).integers(6, 9, 40).tolist(), END]

    def contents():
        return {
            (source, target): [rule[field].tolist() for field in ("features", "forward", "fluency")]
            for source, rules in extract(corpus, limits, line).items()
            for target, rule in rules.items()
        }

    monkeypatch.setattr("punct_lightning.statistical.grammar.memo._RULES", 0)
    fresh = contents()
    monkeypatch.setattr("punct_lightning.statistical.grammar.memo._RULES", room)
    assert contents() == fresh
