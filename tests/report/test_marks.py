"""The coloured sentences and the curves, against the evaluator."""

import random
from collections import Counter

import numpy as np
import pytest

from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.experiment.precision_recall import trace_curve
from punct_lightning.report.sentences import judge_marks
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for

MARKS = MarkSet.parse()


def garbled(line, generator):
    """With words dropped and added, and marks strewn in."""
    words = [word for word in line.split() if generator.random() > 0.15]
    return " ".join(word + generator.choice(["", "", "", "", ",", " uh", " uh?", " -"]) for word in words)


def test_a_worked_example():
    pieces = judge_marks('Yes uh, "we" can, you know?', "Yes, we can you, know.", "en", MARKS)
    assert [tuple(piece) for piece in pieces] == [
        ("Yes uh", "words"),
        (",", "correct"),
        ('" we " can', "words"),
        (",", "wrong"),
        ("you", "words"),
        (",", "missing"),
        ("know", "words"),
        ("?", "wrong"),
        (".", "missing"),
    ]


@pytest.mark.parametrize("fold_marks", [False, True])
def test_the_colours_add_up_to_the_confusion_matrix_and_no_word_is_lost(sample_dir, fold_marks):
    generator = random.Random(0)
    references = list(read_lines(sample_dir / "test.en"))
    lines = ["", *(garbled(line, generator) for line in references[1:])]
    kinds = Counter()
    for line, reference in zip(lines, references, strict=True):
        pieces = judge_marks(line, reference, "en", MARKS, fold_marks)
        kinds.update(piece.kind for piece in pieces)
        words = iter(" ".join(piece.text for piece in pieces if piece.kind == "words").split())
        assert all(word in words for word in tokenizer_for("en").parse(line).words)
    evaluator = Evaluator([references], "en", MARKS, ["punctuation"], 1, fold_marks=fold_marks)
    counts = evaluator.compare({"": lines}).systems[""].confusion.counts
    assert kinds["correct"] == np.trace(counts)
    assert kinds["wrong"] == counts[:, :-1].sum() - np.trace(counts)
    assert kinds["missing"] == counts[:-1].sum() - np.trace(counts)


def test_a_tagger_that_reads_across_lines_is_not_shown_their_ends(sample_dir, guesser):
    lines = list(read_lines(sample_dir / "test.en"))
    text = PackedText.from_tokens(map(tokenizer_for("en").tokens, lines))
    tagger, stops = guesser(1), MarkSet.parse(".")

    def recall():
        curve = trace_curve(tagger, text, [lines], "en", stops)
        return curve["recall"][curve["threshold"].index(1)]

    assert recall() > 80
    tagger.reads_lines = False
    assert recall() < 10


def test_each_point_of_a_curve_is_the_score_at_that_threshold(sample_dir, guesser):
    generator = random.Random(0)
    lines = ["", *read_lines(sample_dir / "test.en")]
    references = [lines, [garbled(line, generator) for line in lines]]
    text = PackedText.from_tokens(map(tokenizer_for("en").tokens, lines)).view("stripped", MARKS)
    curve = trace_curve(guesser(1), text, references, "en", MARKS)
    evaluator = Evaluator(references, "en", MARKS, ["punctuation"], 1)
    assert curve["recall"] == sorted(curve["recall"])
    assert len(set(curve["precision"])) > 10
    for index in range(0, len(curve["threshold"]), 6):
        output = [line.render() for line in guesser(curve["threshold"][index]).predict(list(text))]
        comparison = evaluator.compare({"": output})
        for name in ("precision", "recall"):
            assert curve[name][index] == pytest.approx(comparison.score("", name).value, abs=1e-3)
