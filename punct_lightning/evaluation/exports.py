"""A comparison for other programs: JSON, CSV and LaTeX."""

import csv
import io
import json
from dataclasses import astuple

from tabulate import tabulate

from punct_lightning.evaluation.bootstrap import SIGNIFICANCE_LEVEL
from punct_lightning.evaluation.comparison import Comparison
from punct_lightning.evaluation.tables import TITLES

_LATEX_SCORES = (
    *("precision", "recall", "f1", "inside_f1", "ser", "boundary_f1", "case_f1"),
    *("bleu", "chrf", "ter", "meteor", "plain_bleu", "wer"),
)
_LATEX_ESCAPES = str.maketrans(
    {
        **{character: rf"\{character}" for character in "&%$#_{}"},
        # At the start of a row, the line break before it would take these as its arguments.
        **{character: f"{{{character}}}" for character in "[*"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)


def latex_text(text: str) -> str:
    """With every character that LaTeX would act on escaped."""
    return text.translate(_LATEX_ESCAPES)


def spreadsheet_text(text: str) -> str:
    """Without an apostrophe, a spreadsheet takes `=a` or `-a` for a formula and `01-02` for a date."""
    return text if text[:1].isalpha() else f"'{text}"


def as_json(comparison: Comparison) -> str:
    return json.dumps(comparison.as_dict(), indent=2, ensure_ascii=False, allow_nan=False)


def as_csv(comparison: Comparison) -> str:
    """A row for each system and score."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["system", "score", "value", "low", "high", "p_value"])
    for system in comparison.systems:
        label = spreadsheet_text(system)
        for name in comparison.score_names:
            score = [f"{number:.4f}" for number in astuple(comparison.score(system, name))]
            difference = comparison.against_first(system, name)
            writer.writerow([label, name, *score, f"{difference.p_value:.4g}" if difference else ""])
    return text.getvalue().removesuffix("\n")


def as_latex(comparison: Comparison) -> str:
    """A `tabular` of the main scores that needs no package, with the signatures as comments."""
    names = [name for name in _LATEX_SCORES if name in comparison.score_names]
    rows = []
    for system in comparison.systems:
        scores = [comparison.score(system, name) for name in names]
        differences = [comparison.against_first(system, name) for name in names]
        stars = [
            r"\rlap{$^*$}" if difference and difference.is_significant else "" for difference in differences
        ]
        values = [f"{score.value:.2f}{star}" for score, star in zip(scores, stars, strict=True)]
        rows.append([latex_text(system), *values])
        rows.append(["", *(rf"{{\scriptsize {score.low:.1f}--{score.high:.1f}}}" for score in scores)])
    table = tabulate(
        rows,
        ["system", *(TITLES[name] for name in names)],
        tablefmt="latex_raw",
        colalign=["left", *["center"] * len(names)],
        disable_numparse=True,
    )
    notes = [
        f"95% intervals from {comparison.samples} resamples, seed {comparison.seed}; "
        f"* differs from the first row (p < {SIGNIFICANCE_LEVEL})",
        *(f"{metric}: {signature}" for metric, signature in comparison.signatures.items()),
    ]
    return "\n".join([*(f"% {note}" for note in notes), table])
