import random
from itertools import groupby, product

import numpy as np
import pytest

from punct_lightning.evaluation.meteor import Meteor
from punct_lightning.evaluation.meteor.alignment import align
from punct_lightning.evaluation.meteor.function_words import frequent_words
from punct_lightning.evaluation.meteor.lexicon import Lexicon, stemmer_for
from punct_lightning.evaluation.meteor.matching import EXACT, MAX_CANDIDATES, STEM, SYNONYM, find_candidates
from punct_lightning.evaluation.meteor.normalizer import Normalizer
from punct_lightning.evaluation.meteor.wordnet import synsets_of

pytestmark = pytest.mark.filterwarnings("error")

# The corpus score, and (hypothesis, reference, score) for each segment, from the Meteor 1.5 jar with the
# options in benchmarks/meteor_jar.py and with our function words (-s).
JAR_SCORES = {
    "en": (
        39.5295,
        [
            ("The committee approved the new budget.", "The committee has approved a new budget.", 41.3865),
            ("The children bought large cars.", "The child buys big automobiles.", 82.8571),
            (
                "Mr. Smith's well-known plan isn't ready.",
                "The well known plan of Mr. Smith is not ready.",
                39.6689,
            ),
            (
                "We voted yesterday, and they objected.",
                "They objected and we were voting yesterday.",
                37.0055,
            ),
            ("Prices in the U.S. rose by 3.5%.", "US prices went up 3.5 %.", 32.9476),
        ],
    ),
    "de": (
        43.3469,
        [
            ("Die kleinen Kinder spielen im Garten.", "Das kleine Kind spielt in dem Garten.", 34.2678),
            ("Morgen stimmen wir über den Bericht ab.", "Wir stimmen morgen über die Berichte ab.", 52.2143),
        ],
    ),
    "nl": (
        29.5346,
        [
            (
                "de leden stemmen morgen over het verslag .",
                "morgen stemt het lid over de verslagen .",
                31.4665,
            ),
            ("wij steunen deze belangrijke voorstellen", "wij steunen dit belangrijk voorstel niet", 26.2261),
        ],
    ),
}
WORDS = ["the", "a", "car", "cars", "automobile", "buy", "bought", "buying", "big", "large", "vote", ",", "."]


def corpus_score(hypotheses, *references, language="en"):
    meteor = Meteor(references, language)
    return meteor.scores(meteor.statistics(hypotheses).sum(axis=0, keepdims=True))["meteor"].item()


def candidates_and_matches(hypothesis, reference):
    lexicon = Lexicon(stemmer_for("en"), with_synonyms=True)
    candidates = find_candidates(
        lexicon.encode([hypothesis])[0], lexicon.encode([reference])[0], *lexicon.tables()
    )
    matches = align(candidates, len(hypothesis), len(reference))
    return list(map(tuple, candidates.tolist())), list(map(tuple, matches.tolist()))


def random_lines(seed):
    generator = random.Random(seed)
    return [" ".join(generator.choices(WORDS, k=generator.randint(1, 25))) for _ in range(100)]


@pytest.mark.parametrize("language", JAR_SCORES)
def test_scores_equal_the_jars(language):
    total, segments = JAR_SCORES[language]
    hypotheses, references, expected = zip(*segments, strict=True)
    meteor = Meteor([references], language)
    assert meteor.scores(meteor.statistics(hypotheses))["meteor"] == pytest.approx(expected, abs=1e-4)
    assert corpus_score(hypotheses, references, language=language) == pytest.approx(total, abs=1e-4)


def test_worked_example():
    # "the" is a function word and matches exactly, "automobile" is a synonym, and they make one chunk.
    matched = 0.25 + 0.8 * 0.75
    precision, recall = matched / (0.25 + 0.75), matched / (0.25 + 0.75 + 0.75)
    mean = precision * recall / (0.85 * precision + 0.15 * recall)
    expected = 100 * mean * (1 - 0.6 * (1 / 2) ** 0.2)
    assert corpus_score(["The automobile"], ["the car stalled"]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("language", "line", "expected"),
    [
        ("en", "Mr. Smith’s “well-known” plan.", 'mr. smith \'s " well known " plan .'),
        ("en", "U.S.-based firms, 1,000.5% up...", "us based firms , 1,000.5 % up ..."),
        ("en", "No. 5 said No. Then 'yes' – twice", "no. 5 said no . then ' yes ' - twice"),
        ("en", "It ended. then the 1990's began", "it ended. then the 1990 's began"),
        ("de", "Gibt's z.B. Äpfel?", "gibt ' s zb äpfel ?"),
        ("zh", "你好，世界", "你 好 ， 世 界"),
    ],
)
def test_normalizer(language, line, expected):
    assert Normalizer(language).tokens(line) == expected.split()


@pytest.mark.parametrize(
    ("first", "second", "related"),
    [
        ("cars", "automobile", True),
        ("bought", "purchasing", True),
        ("boss", "bos", False),
        ("car", "cat", False),
    ],
)
def test_synonyms_go_through_base_forms(first, second, related):
    assert bool(set(synsets_of(first)) & set(synsets_of(second))) == related


def test_contested_inexact_match_survives_only_where_it_adds_no_chunk():
    assert candidates_and_matches(["cars"], ["car"]) == ([(0, 0, STEM), (0, 0, SYNONYM)], [])
    assert candidates_and_matches(["the", "cars"], ["the", "car"])[1] == [(0, 0, EXACT), (1, 1, STEM)]


def criteria(matches):
    diagonals = [
        (reference - rank, hypothesis - rank) for rank, (reference, hypothesis, _) in enumerate(matches)
    ]
    return -sum(matcher == EXACT for *_, matcher in matches), len(list(groupby(diagonals)))


def all_alignments(candidates):
    options = []
    for _, group in groupby(candidates, key=lambda match: match[0]):
        rivals = list(group)
        is_certain = len(rivals) == 1 and sum(match[1] == rivals[0][1] for match in candidates) == 1
        options.append(rivals if is_certain else [*rivals, None])
    for choice in product(*options):
        matches = [match for match in choice if match]
        if len({match[1] for match in matches}) == len(matches):
            yield matches


def test_alignment_is_the_best_of_all_on_short_lines():
    generator = random.Random(0)
    for _ in range(500):
        hypothesis, reference = (generator.choices(WORDS[:5], k=generator.randint(0, 4)) for _ in range(2))
        candidates, matches = candidates_and_matches(hypothesis, reference)
        alignments = list(all_alignments(candidates))
        assert matches in alignments
        assert criteria(matches) == min(map(criteria, alignments))


@pytest.mark.parametrize("language", ["en", "nl", "de", "fr", "xx"])
def test_identical_text_scores_100_and_other_text_less(language):
    lines = random_lines(0)
    assert corpus_score(lines, lines, language=language) == pytest.approx(100)
    assert 0 < corpus_score(random_lines(1), lines, language=language) < 100


def test_each_segment_takes_its_best_reference():
    hypotheses, first, second = map(random_lines, range(3))
    meteors = [Meteor(references, "en") for references in ([first], [second], [first, second])]
    *alone, together = (meteor.scores(meteor.statistics(hypotheses))["meteor"] for meteor in meteors)
    assert together == pytest.approx(np.maximum(*alone))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_statistics_do_not_depend_on_earlier_systems(language):
    references, earlier, hypotheses = map(random_lines, range(3))
    used = Meteor([references], language)
    used.statistics([f"{line} unseen words" for line in earlier])
    assert np.array_equal(used.statistics(hypotheses), Meteor([references], language).statistics(hypotheses))


def test_empty_lines_score_zero():
    meteor = Meteor([["", "some words", ""]], "en")
    assert meteor.scores(meteor.statistics(["", "", "words"]))["meteor"].tolist() == [0, 0, 0]
    assert corpus_score([""], [""]) == 0


def test_long_repetitive_line_has_bounded_candidates_and_one_chunk():
    candidates, matches = candidates_and_matches(["a"] * 2000, ["a"] * 1000)
    assert len(candidates) == 1000 * MAX_CANDIDATES
    assert criteria(matches) == (-1000, 1)


def test_function_words_are_frequent_and_often_seen():
    assert frequent_words([["the"] * 20_000, ["of"] * 21, ["rare"] * 19]) == {"the", "of"}
    assert frequent_words([["a", "short", "text"]]) == set()


@pytest.mark.parametrize(
    ("language", "settings"),
    [
        ("en", {"syn:0.8,wordnet-3.0", "function:corpus"}),
        ("nl", {"syn:no", "function:no"}),
        ("xx", {"params:0.7,1.4,0.3,0.7", "stem:no", "function:references"}),
    ],
)
def test_signature_names_the_resources(language, settings):
    assert settings <= set(Meteor([["text"]], language).signature.split("|"))
