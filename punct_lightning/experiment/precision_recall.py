"""A tagger's precision and recall at every threshold, recorded while its network is at hand."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from punct_lightning.evaluation.punctuation import gap_matches
from punct_lightning.evaluation.ratios import ratio
from punct_lightning.experiment.systems import FittedSystem
from punct_lightning.segmentation.pooling import pooled_tags
from punct_lightning.store.keys import code_revision, key_of
from punct_lightning.store.store import Store
from punct_lightning.system.tagger import NO_MARK, Floats, Stretches, Tagger
from punct_lightning.text.alignment import align_gaps
from punct_lightning.text.marks import Gap, MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for

Curve = dict[str, list[float]]
"""`threshold`, `precision` and `recall`, the last two in percent. Recall rises along it."""

_THRESHOLDS = np.logspace(12, -12, 97, base=2)
_FILE = "curve.json"


def precision_recall_curve(
    fitted: FittedSystem,
    text: PackedText,
    references: Sequence[Sequence[str]],
    language: str,
    marks: MarkSet,
    store: Store,
) -> Curve | None:
    """None for a system that gives no probabilities."""

    def make(folder: Path) -> None:
        system = fitted.system
        curve = trace_curve(system, text, references, language, marks) if isinstance(system, Tagger) else None
        (folder / _FILE).write_text(json.dumps(curve))

    description = {
        "system": fitted.identity,
        "input": text.digest,
        "scoring": [key_of(references), language, marks.marks, code_revision(__name__)],
    }
    return json.loads((store.get("curves", description, make) / _FILE).read_bytes())


def trace_curve(
    tagger: Tagger, text: PackedText, references: Sequence[Sequence[str]], language: str, marks: MarkSet
) -> Curve:
    """Counts as the evaluator does, but in one pass: lowering the threshold only ever adds marks."""
    words = text.view("stripped", marks)
    probabilities = _probabilities(tagger, words)
    rivals = probabilities.astype(np.float64)
    rivals[:, NO_MARK] = 0
    # Shape (words,): the threshold under which each word gets its likeliest marks.
    odds = rivals.max(1) / np.maximum(probabilities[:, NO_MARK], np.finfo(np.float32).tiny)
    labels = [marks.select(label) for label in tagger.labels]
    gaps = [labels[label] for label in rivals.argmax(1).tolist()]

    order = np.argsort(-odds)
    marked = np.searchsorted(-odds[order], -_THRESHOLDS)

    def at_each_threshold(counts: Sequence[int]) -> np.ndarray:
        return np.append(0, np.cumsum(np.array(counts)[order]))[marked]

    predicted = at_each_threshold([len(gap) for gap in gaps])
    precisions, recalls = [], []
    for lines in references:
        gains, expected = _gains(words, gaps, odds.tolist(), lines, language, marks)
        correct = at_each_threshold(gains)
        precisions.append(100 * ratio(correct, predicted))
        recalls.append(100 * correct / max(expected, 1))
    has_marks = predicted > 0
    return {
        "threshold": _THRESHOLDS[has_marks].tolist(),
        "precision": np.mean(precisions, axis=0)[has_marks].round(3).tolist(),
        "recall": np.mean(recalls, axis=0)[has_marks].round(3).tolist(),
    }


def _probabilities(tagger: Tagger, words: PackedText) -> Floats:
    """With no more knowledge of where lines end than the tagger has when it punctuates."""
    if tagger.reads_lines:
        return pooled_tags(tagger, Stretches.whole(words), tagger.window, tagger.window // 2).marks
    pieces = words.lines.in_pieces(tagger.window)
    return tagger.tag(Stretches(PackedText(words.types, pieces), *np.zeros((2, len(pieces)), bool))).marks


def _gains(
    words: PackedText,
    gaps: Sequence[Gap],
    odds: Sequence[float],
    reference: Sequence[str],
    language: str,
    marks: MarkSet,
) -> tuple[list[int], int]:
    """The correct marks that each word adds when its turn comes, and the number of reference marks."""
    gains, expected = [0] * len(gaps), 0
    parse = tokenizer_for(language).parse
    for transcript, start, line in zip(words, words.lines.offsets.tolist(), reference, strict=False):
        # With its number in the gap after each word, the alignment shows which gaps count as one.
        numbers = ((str(start + index),) for index in range(len(transcript.words)))
        for merged, signs in align_gaps(transcript.with_gaps([(), *numbers]), parse(line)):
            if wanted := marks.select(signs):
                expected += len(wanted)
                placed: Gap = ()
                for word in sorted(map(int, filter(str.isdigit, merged)), key=odds.__getitem__, reverse=True):
                    gains[word] = gap_matches(placed + gaps[word], wanted) - gap_matches(placed, wanted)
                    placed += gaps[word]
    return gains, expected
