"""A comparison as plain-text tables, for the terminal."""

import textwrap
from collections.abc import Sequence

from tabulate import tabulate

from punct_lightning.evaluation.bootstrap import SIGNIFICANCE_LEVEL, Estimate
from punct_lightning.evaluation.comparison import LOWER_IS_BETTER, Comparison
from punct_lightning.evaluation.confusion import Confusion

TITLES = {
    "bleu": "BLEU",
    "chrf": "chrF",
    "ter": "TER",
    "meteor": "METEOR",
    "precision": "precision",
    "recall": "recall",
    "f1": "F1",
    "inside_precision": "inside precision",
    "inside_recall": "inside recall",
    "inside_f1": "inside F1",
    "paper_precision": "paper precision",
    "paper_recall": "paper recall",
    "paper_f1": "paper F1",
    "ser": "SER",
    "plain_bleu": "plain BLEU",
    "wer": "WER",
    "boundary_precision": "boundary precision",
    "boundary_recall": "boundary recall",
    "boundary_f1": "boundary F1",
    "sentence_precision": "sentence precision",
    "sentence_recall": "sentence recall",
    "sentence_f1": "sentence F1",
    "case_accuracy": "case accuracy",
    "case_precision": "case precision",
    "case_recall": "case recall",
    "case_f1": "case F1",
}

_SECTIONS = (
    ("bleu", "chrf", "ter", "meteor"),
    ("plain_bleu", "wer"),
    ("precision", "recall", "f1", "ser"),
    ("inside_precision", "inside_recall", "inside_f1", "paper_precision", "paper_f1"),
    ("boundary_precision", "boundary_recall", "boundary_f1", "sentence_f1"),
    ("case_accuracy", "case_precision", "case_recall", "case_f1"),
)
_WIDTH = 110
_MIN_NAME_WIDTH = 10
FEW_SEGMENTS = 50


def summary_table(comparison: Comparison, score_names: Sequence[str]) -> str:
    """A row for each system, with each score above its interval, and a legend."""
    return f"{_score_table(comparison, score_names)}\n{_legend(comparison)}"


def full_report(comparison: Comparison) -> str:
    """The pooled scores, each system's marks, and the signatures."""
    sections = [[name for name in section if name in comparison.score_names] for section in _SECTIONS]
    parts = [_score_table(comparison, names) for names in sections if names]
    parts.append(_legend(comparison))
    for system, scores in comparison.systems.items():
        if scores.confusion:
            parts.append(_marks_table(comparison, system, scores.confusion.without_unused_marks()))
    parts.append(tabulate(comparison.signatures.items(), tablefmt="plain"))
    return "\n\n".join(parts)


def _score_table(comparison: Comparison, score_names: Sequence[str]) -> str:
    headers = [TITLES.get(name, name) + " ↓" * (name in LOWER_IS_BETTER) for name in score_names]
    cells = [[_cell(comparison, system, name) for name in score_names] for system in comparison.systems]
    # The names get the width that the scores leave, less two columns of padding.
    scores_width = max(map(len, tabulate(cells, headers).splitlines()))
    name_width = max(_WIDTH - scores_width - 2, _MIN_NAME_WIDTH)
    rows = [
        [textwrap.fill(system, name_width), *row]
        for system, row in zip(comparison.systems, cells, strict=True)
    ]
    return tabulate(rows, ["system", *headers], disable_numparse=True)


def _cell(comparison: Comparison, system: str, score_name: str) -> str:
    score = comparison.score(system, score_name)
    difference = comparison.against_first(system, score_name)
    star = " *" if difference and difference.is_significant else ""
    return f"{score.value:.2f}{star}\n{_interval(score)}"


def _interval(score: Estimate) -> str:
    return f"[{score.low:.2f}, {score.high:.2f}]"


def _legend(comparison: Comparison) -> str:
    notes = [
        f"[95% interval] from {comparison.samples:,} resamples of {comparison.segments:,} segments, "
        f"seed {comparison.seed}."
    ]
    if len(comparison.systems) > 1:
        notes.append(f"* differs from {comparison.first_system} (p < {SIGNIFICANCE_LEVEL}).")
    if comparison.segments < FEW_SEGMENTS:
        notes.append("With so few segments, intervals are too narrow and p-values too small.")
    return textwrap.fill(" ".join(notes), _WIDTH)


def _marks_table(comparison: Comparison, system: str, confusion: Confusion) -> str:
    """The confusion matrix, with each mark's scores at the end of its row."""
    if not confusion.counts[:-1].any():
        return f"{system}: the references hold none of the marks, so the punctuation scores say nothing"
    score_names = ("precision", "recall", "f1")
    rows = [
        [label, *counts] for label, counts in zip(confusion.labels, confusion.counts.tolist(), strict=True)
    ]
    for row in rows[:-1]:
        scores = [comparison.score(system, f"{name}[{row[0]}]") for name in score_names]
        row += [*(score.value for score in scores), _interval(scores[-1])]
    rows[-1][-1] = None  # Gaps that are empty on both sides are not counted.
    headers = ["", *confusion.labels, *(TITLES[name] for name in score_names), "interval of F1"]
    title = f"{system}: reference marks in rows, predicted marks in columns"
    return f"{title}\n{tabulate(rows, headers, floatfmt='.2f')}"
