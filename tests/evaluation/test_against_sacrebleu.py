import random

import numpy as np
import pytest
from sacrebleu.metrics import BLEU, CHRF, TER

from punct_lightning.evaluation.bleu import Bleu
from punct_lightning.evaluation.chrf import Chrf
from punct_lightning.evaluation.ter import Ter

CHUNKS = [
    *[
        "the",
        "The",
        "of",
        "a",
        "vote",
        "één",
        "İ",
        "日本語",
        "😀",
        "don't",
        "follow-up",
        "3.9",
        "1,000",
        "9-5",
    ],
    *["end.", "so,", "(see)", "3.", ".5", "...", ".,", ",", ".", "&amp;", "<skipped>", "a\u00a0.b", "x\t,"],
]
METRICS = {
    "bleu": (lambda references: Bleu(references, "en"), BLEU),
    "chrf": (Chrf, CHRF),
    "ter": (Ter, TER),
}


def garble(words, vocabulary, generator):
    words = list(words)
    for _ in range(generator.randrange(len(words) // 4 + 2)):
        start = generator.randrange(len(words) + 1)
        phrase = words[start : start + generator.randrange(1, 13)]
        if generator.random() < 0.5:
            del words[start : start + len(phrase)]
            target = generator.randrange(len(words) + 1)
            words[target:target] = phrase
        else:
            words[start : start + generator.randrange(2)] = generator.choices(
                vocabulary, k=generator.randrange(3)
            )
    return words


def corpus(seed, segments, references, lengths=range(16), vocabulary=CHUNKS):
    generator = random.Random(seed)
    originals = [generator.choices(vocabulary, k=generator.choice(lengths)) for _ in range(segments)]
    return [
        [" ".join(garble(words, vocabulary, generator)) for words in originals] for _ in range(1 + references)
    ]


def assert_same_statistics(name, hypotheses, references):
    ours, theirs = METRICS[name]
    expected = theirs()._extract_corpus_statistics(hypotheses, references)
    np.testing.assert_array_equal(ours(references).statistics(hypotheses), expected)


@pytest.mark.parametrize("name", METRICS)
@pytest.mark.parametrize("reference_count", [1, 3])
def test_statistics_of_every_segment(name, reference_count):
    hypotheses, *references = corpus(reference_count, 300, reference_count)
    assert_same_statistics(name, hypotheses, references)


@pytest.mark.parametrize("name", METRICS)
def test_empty_segments(name):
    assert_same_statistics(name, ["", "a b", ""], [["a b", "", ""]])
    assert_same_statistics(name, [""], [[""]])


@pytest.mark.parametrize("name", METRICS)
def test_scores_and_signature(name):
    hypotheses, *references = corpus(2, 60, 2, lengths=range(7))
    hypotheses += ["", "a", "x y z w"]
    references = [[*lines, "", "", "a b c d"] for lines in references]
    ours, theirs = METRICS[name][0](references), METRICS[name][1]()
    # Single segments reach the smoothing and the divisions by zero.
    subsets = [list(range(63)), *([i] for i in range(63))]
    statistics = ours.statistics(hypotheses)
    scores = ours.scores(np.array([statistics[subset].sum(axis=0) for subset in subsets]))[name]
    expected = [
        theirs.corpus_score(
            [hypotheses[i] for i in subset], [[lines[i] for i in subset] for lines in references]
        )
        for subset in subsets
    ]
    assert scores == pytest.approx([score.score for score in expected], abs=1e-9)
    assert ours.signature == str(theirs.get_signature())


def test_bleu_uses_the_tokenizer_of_the_language():
    hypotheses, *references = corpus(3, 50, 1)
    expected = BLEU(trg_lang="zh")._extract_corpus_statistics(hypotheses, references)
    np.testing.assert_array_equal(Bleu(references, "zh").statistics(hypotheses), expected)


def test_ter_where_few_words_make_many_ties():
    hypotheses, *references = corpus(4, 60, 1, vocabulary="abc")
    assert_same_statistics("ter", hypotheses, references)


def test_ter_at_the_limits_of_its_search():
    words = [f"w{i}" for i in range(130)]
    pairs = [
        (words[:2], words),  # A band that has to widen.
        (words, words[60:62]),
        (words[40:80], words[:80]),  # The best path leaves the band.
        (words[1:51] + words[:1], words[:51]),  # The longest shift, and one that is too long.
        (words[1:52] + words[:1], words[:52]),
        (words[10:24] + words[:10], words[:24]),  # The longest phrase, and one that is too long.
        (words[11:24] + words[:11], words[:24]),
        (list("ab" * 8 + "c" * 14), list("c" * 14 + "ba" * 8)),  # Too many candidates.
    ]
    hypotheses, references = ([" ".join(side) for side in sides] for sides in zip(*pairs, strict=True))
    assert_same_statistics("ter", hypotheses, [references])
