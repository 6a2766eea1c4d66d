import random
from itertools import pairwise
from unittest.mock import Mock

import pytest
import sacrebleu
from rapidfuzz.distance import Levenshtein

from punct_lightning.errors import InputError
from punct_lightning.evaluation import resegmentation
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.text.marks import MarkSet

WORD_METRICS = ["punctuation", "plain_bleu", "wer", "boundaries", "case"]


def evaluator(*references, metrics=WORD_METRICS, **options):
    return Evaluator(references, "en", MarkSet.parse(), metrics, samples=20, **options)


def scores(lines, *references, **options):
    comparison = evaluator(*references, **options).compare_talks({"system": {"": lines}})
    return {name: comparison.score("system", name).value / 100 for name in comparison.score_names}


def random_lines(generator, words):
    cuts = sorted(generator.sample(range(1, len(words)), len(words) // 8))
    return [" ".join(words[start:end]) for start, end in pairwise([0, *cuts, len(words)])], set(cuts)


def test_worked_example_on_a_recognisers_words():
    found = scores(
        ["Well I sink so. Uh is it", "true, Anna?", "", "yes."],
        ["Well, I think so.", "Is it true, Anna?", "Yes."],
    )
    expected = {
        "wer": 2 / 9,
        "precision": 1,
        "recall": 4 / 5,
        "inside_recall": 1 / 2,
        "boundary_precision": 1 / 2,
        "boundary_recall": 1 / 2,
        "sentence_f1": 1,
        # Of the eight shared words, `is` and `yes` lack their capital.
        "case_accuracy": 6 / 8,
        "case_precision": 1,
        "case_recall": 3 / 5,
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_boundaries_equal_counting_on_positions():
    generator = random.Random(0)
    words = generator.choices(["we", "can", "go", "home"], k=400)
    (lines, predicted), (reference, expected) = (random_lines(generator, words) for _ in range(2))
    found = scores(lines, reference)
    assert found["boundary_precision"] == pytest.approx(len(predicted & expected) / len(predicted))
    assert found["boundary_recall"] == pytest.approx(len(predicted & expected) / len(expected))


def test_a_stream_has_the_scores_and_intervals_of_its_lines():
    generator = random.Random(1)
    reference, lines = (
        [
            " ".join(f"w{i}x{j}{generator.choice(['', '', ',', '.', '?'])}" for j in range(6))
            for i in range(40)
        ]
        for _ in range(2)
    )
    scorer = evaluator(reference, metrics=["punctuation", "plain_bleu", "wer", "case"])
    by_line = scorer.compare({"system": lines}).as_dict()
    as_stream = scorer.compare_talks({"system": {"": [" ".join(lines)]}}).as_dict()
    assert as_stream["systems"] == by_line["systems"]


def test_plain_scores_ignore_case_marks_and_lines():
    generator = random.Random(2)
    words = generator.choices(["we", "can", "go", "home", "now", "it's"], k=300)
    reference, _ = random_lines(generator, words)
    heard = [new for word in words for new in generator.choice([[word]] * 4 + [[], ["uh", word], ["no"]])]
    dressed = [generator.choice([word, word.upper(), f"{word},", f'"{word}."']) for word in heard]
    plain, other = (
        scores(random_lines(generator, side)[0], reference, metrics=["plain_bleu", "wer"])
        for side in (heard, dressed)
    )
    assert plain == other
    assert plain["wer"] == pytest.approx(Levenshtein.distance(heard, words) / len(words))


def test_plain_bleu_is_sacrebleus_on_bare_words():
    reference = ["Mr. Smith, of the U.S., paid 3.5 million.", "“It’s the States' turn” — he said!"]
    bare_reference = ["mr smith of the us paid 3.5 million", "it's the states turn he said"]
    lines = ["mr smith of the us paid 35 million", "it's the states turn we said"]
    expected = sacrebleu.corpus_bleu(lines, [bare_reference]).score / 100
    assert scores(lines, reference, metrics=["plain_bleu"]) == pytest.approx({"plain_bleu": expected})


def test_bleu_is_sacrebleus_on_the_resegmented_text():
    references = ["We voted on the report.", "Did it pass in the end?"], ["We voted on it.", "Did it pass?"]
    cut = ["We voted on that report.", "Did it pass at the end?"]
    expected = sacrebleu.corpus_bleu(cut, references).score / 100
    assert scores([" ".join(cut)], *references, metrics=["bleu"]) == pytest.approx({"bleu": expected})


def test_folding_leaves_one_of_three_marks_in_a_gap():
    found = scores(['one, two. three? four, five. "six"'], ["One: two!", "- Three?! Four — five; (six)"])
    assert found["f1"] < 0.5
    folded = scores(
        ['one, two. three? four, five. "six"'], ["One: two!", "- Three?! Four — five; (six)"], fold_marks=True
    )
    assert (folded["f1"], "f1[:]" in folded) == (1, False)


def test_folding_takes_the_marks_of_another_script_for_the_benchmarks():
    scorer = Evaluator([["a، b। c।"]], "hi", MarkSet.parse("।،"), ["punctuation"], 20, fold_marks=True)
    assert scorer.compare({"": ["a, b c।"]}).score("", "recall").value == pytest.approx(200 / 3)


@pytest.mark.parametrize("fold_marks", [False, True])
def test_dropped_sentences_count_as_missed(fold_marks):
    found = scores(["One.", "Four."], ["One.", "Two.", "Three.", "Four."], fold_marks=fold_marks)
    assert (found["recall"], found["sentence_recall"]) == (1 / 2, 1 / 2)
    assert found["boundary_recall"] == pytest.approx(1 / 3)


def test_empty_talks_on_either_side():
    scorer = evaluator(["Yes.", "No.", "", "", "Go."], documents=["a", "a", "b", "b", "c"])
    comparison = scorer.compare_talks({"system": {"a": [], "b": ["Uh."], "c": ["", "Go."]}})
    found = [comparison.score("system", name).value / 100 for name in ("wer", "precision", "recall")]
    assert found == pytest.approx([1, 1 / 2, 1 / 3])


def test_boundaries_need_a_segmentation_of_their_own():
    with pytest.raises(InputError, match="resegment=true"):
        evaluator(["a"], metrics=["boundaries"]).compare({"system": ["a"]})


def test_a_talk_is_cut_once_for_all_metrics_and_not_kept(monkeypatch):
    cuts = Mock(wraps=resegmentation.cut_talks)
    monkeypatch.setattr(resegmentation, "cut_talks", cuts)
    scorer = evaluator(["We went home.", "It was late by then."], metrics=["bleu", "wer", "chrf"])
    systems = {"system": {"": ["We went", "home. It was late then."]}}
    comparison = scorer.compare_talks(systems).as_dict()
    assert cuts.call_count == 1
    lines = scorer.resegment(systems["system"])
    assert cuts.call_count == 2
    assert scorer.compare_talks(systems, {"system": lines}).as_dict() == comparison
    assert cuts.call_count == 2
