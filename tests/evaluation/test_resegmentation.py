import random
import tracemalloc
from itertools import combinations_with_replacement, pairwise

import pytest
from rapidfuzz.distance import Levenshtein

from punct_lightning.errors import InputError
from punct_lightning.evaluation.cut_search import MAX_TALK_WORDS, find_cuts
from punct_lightning.evaluation.resegmentation import resegment


def cost(words, segments, cuts):
    return sum(
        min(Levenshtein.distance(words[start:end], wording) for wording in wordings)
        for (start, end), wordings in zip(pairwise(cuts), segments, strict=True)
    )


@pytest.mark.parametrize("references", [1, 2, 3])
def test_no_cut_is_cheaper_by_brute_force(references):
    generator = random.Random(references)
    for _ in range(300):
        words = generator.choices("abcx", k=generator.randrange(10))
        segments = [
            [generator.choices("abcy", k=generator.randrange(5)) for _ in range(references)]
            for _ in range(generator.randint(1, 4))
        ]
        preferred = sorted(generator.choices(range(len(words) + 1), k=2))
        cuts = find_cuts(words, segments, preferred)
        assert (cuts[0], cuts[-1], sorted(cuts)) == (0, len(words), cuts)
        every_choice = combinations_with_replacement(range(len(words) + 1), len(segments) - 1)
        cheapest = min(cost(words, segments, [0, *inner, len(words)]) for inner in every_choice)
        assert cost(words, segments, cuts) == cheapest


def test_a_long_talk_costs_its_edit_distance_in_little_memory():
    generator = random.Random(0)
    vocabulary = [str(number) for number in range(2000)]
    segments = [[generator.choices(vocabulary, k=generator.randint(1, 30))] for _ in range(600)]
    reference = [word for (wording,) in segments for word in wording]
    words = [new for word in reference for new in generator.choice([[word], [word], [], ["uh", word], ["7"]])]
    tracemalloc.start()
    cuts = find_cuts(words, segments)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert cost(words, segments, cuts) == Levenshtein.distance(words, reference)
    assert peak < len(words) * len(reference) / 8


def test_text_keeps_its_case_and_marks():
    references = [["Good morning.", "", "How are you?"]]
    assert resegment({"": ["GOOD", "morning. How", "are  we?"]}, references) == [
        "GOOD morning.",
        "",
        "How are we?",
    ]


@pytest.mark.parametrize("lines", [["a b x", "c d"], ["a b", "x c d"]])
def test_a_tie_keeps_the_systems_own_line_end(lines):
    assert resegment({"": lines}, [["a b", "c d"]]) == lines


def test_a_tie_goes_to_the_end_of_a_sentence():
    assert resegment({"": ["a b. x c d"]}, [["a b.", "c d"]]) == ["a b.", "x c d"]


def test_each_line_may_follow_another_reference():
    references = [["a", "p q r s"], ["a b c d", "e"]]
    assert resegment({"": ["a b c d p q r s"]}, references) == ["a b c d", "p q r s"]


def test_words_stay_in_their_talk_whatever_the_order():
    talks = {"empty": [], "two": ["c d"], "one": ["a b c"]}
    references = [["a", "b", "c d", "e", "f"]]
    assert resegment(talks, references, ["one", "one", "two", "empty", "empty"]) == [
        "a",
        "b c",
        "c d",
        "",
        "",
    ]


@pytest.mark.parametrize(
    ("talks", "message"), [({"one": []}, "lacks the talk 'two'"), ({"three": []}, "has a talk 'three'")]
)
def test_talks_must_match(talks, message):
    with pytest.raises(InputError, match=message):
        resegment(talks, [["a", "b"]], ["one", "two"])


def test_an_endless_talk_is_refused():
    with pytest.raises(InputError, match="too long to resegment"):
        find_cuts(["a"] * (MAX_TALK_WORDS + 1), [[["a"]], [["a"]]])
