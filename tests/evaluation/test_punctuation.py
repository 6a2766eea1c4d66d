import random

import pytest

from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.evaluation.punctuation import gap_matches
from punct_lightning.text.marks import DEFAULT_MARKS, MarkSet


def evaluate(hypotheses, *references, marks=DEFAULT_MARKS):
    evaluator = Evaluator(references, "en", MarkSet.parse(marks), ["punctuation"], samples=10)
    system = evaluator.compare({"system": hypotheses}).as_dict()["systems"]["system"]
    return {name: score["value"] / 100 for name, score in system["scores"].items()}, system["confusion"]


def test_worked_example():
    scores, confusion = evaluate(
        ["Well. I think, so.", "Is it true then."], ["Well, I think so.", "Is it, true, then?"], marks=".,?"
    )
    # One correct, two substituted, one inserted, two deleted.
    assert confusion == {
        "labels": [".", ",", "?", "none"],
        "counts": [[1, 0, 0, 0], [1, 0, 0, 2], [1, 0, 0, 0], [0, 1, 0, 0]],
    }
    expected = {
        "precision": 1 / 4,
        "recall": 1 / 5,
        "f1": 2 / 9,
        "paper_precision": 1 / 2,
        "paper_recall": 1 / 5,
        "paper_f1": 2 / 7,
        "inside_f1": 0,
        "ser": 5 / 5,
        "precision[.]": 1 / 3,
        "recall[.]": 1,
        "f1[.]": 1 / 2,
        "f1[?]": 0,
    }
    assert {name: scores[name] for name in expected} == pytest.approx(expected)


def test_inside_leaves_out_the_last_gap_only():
    scores, _ = evaluate(["(Yes. We can)?"], ["(Yes. We, can)."])
    assert (scores["inside_precision"], scores["inside_recall"]) == pytest.approx((1, 2 / 3))
    assert (scores["precision"], scores["recall"]) == pytest.approx((3 / 4, 3 / 5))


def test_unlisted_signs_do_not_count_and_dashes_are_one_mark():
    scores, _ = evaluate(['He said - "no".'], ["He said — no!."], marks=".-")
    assert scores["f1"] == 1


def test_scores_are_averaged_over_references():
    hypothesis, first, second = ["a, b, c d."], ["a, b c d."], ["a; b, c, d?"]
    both, confusion = evaluate(hypothesis, first, second)
    alone = evaluate(hypothesis, first)[0], evaluate(hypothesis, second)[0]
    assert both == pytest.approx({name: (alone[0][name] + alone[1][name]) / 2 for name in both})
    assert sum(map(sum, confusion["counts"][:-1])) == 6


def test_references_without_marks_give_finite_scores():
    scores, _ = evaluate(["a, b", ""], ["a b", ""])
    assert (scores["f1"], scores["ser"]) == (0, 1)


def test_equals_counting_on_labels():
    generator = random.Random(0)
    gaps = [(), (), (), (",",), (".",), ("?",), (")", "."), (")", ",")]
    predicted, expected = ([generator.choices(gaps, k=8) for _ in range(100)] for _ in range(2))
    hypotheses, references = (
        [" ".join("word" + "".join(gap) for gap in line) for line in side] for side in (predicted, expected)
    )
    scores, _ = evaluate(hypotheses, references)
    for prefix, stop in [("", 8), ("inside_", 7)]:
        found, wanted = (
            {(i, j, mark) for i, line in enumerate(side) for j in range(stop) for mark in line[j]}
            for side in (predicted, expected)
        )
        assert scores[prefix + "precision"] == pytest.approx(len(found & wanted) / len(found))
        assert scores[prefix + "recall"] == pytest.approx(len(found & wanted) / len(wanted))


@pytest.mark.parametrize(
    ("predicted", "reference", "matches"),
    [("", "", 0), (",", ".", 0), (").", ".)", 2), ("!!", "!", 1), (".", ").", 1)],
)
def test_gap_matches(predicted, reference, matches):
    assert gap_matches(tuple(predicted), tuple(reference)) == matches
