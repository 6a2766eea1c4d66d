"""A table of scores, and its spelling in Markdown, LaTeX and CSV."""

import csv
import io
import re
from dataclasses import dataclass, replace
from itertools import compress
from typing import NamedTuple, Self

from tabulate import tabulate

from punct_lightning.evaluation.bootstrap import Estimate
from punct_lightning.evaluation.exports import latex_text, spreadsheet_text

BETTER, WORSE, TIED = "▲", "▼", "≈"

# Left alone where they are plain text: the _ of `lstm_seq`, the brackets of `[1, 2]`, the < of `p < 0.05`.
_MARKDOWN_SYNTAX = re.compile(r"[\\`*>|&$~#]|<(?! )|\](?=[(\[:])|(?<![^\W_])_|_(?![^\W_])")
_LATEX_SIGNS = str.maketrans(
    {BETTER: r"\bigtriangleup", WORSE: r"\bigtriangledown", TIED: r"\approx", "±": r"$\pm$", "-": "$-$"}
)


@dataclass(frozen=True)
class Score:
    estimate: Estimate
    seeds: int = 1
    spread: float | None = None
    """The standard deviation over seeds."""
    p_baseline: float | None = None
    p_best: float | None = None
    """Both corrected. The best is that of the score's column."""
    is_best: bool = False
    signs: str = ""
    decimals: int = 2

    @property
    def value(self) -> str:
        return f"{self.estimate.value:.{self.decimals}f}"

    @property
    def interval(self) -> str:
        low, high, decimals = self.estimate.low, self.estimate.high, min(self.decimals, 1)
        # Coarser rounding must not put the value outside a narrow interval.
        if not round(low, decimals) <= float(self.value) <= round(high, decimals):
            decimals = self.decimals
        return f"[{low:.{decimals}f}, {high:.{decimals}f}]"

    @property
    def is_tied(self) -> bool:
        return TIED in self.signs

    @property
    def tests(self) -> str:
        rivals = {"the lower bound": self.p_baseline, "the best": None if self.is_best else self.p_best}
        return "; ".join(f"p = {p:.3f} against {rival}" for rival, p in rivals.items() if p is not None)

    @property
    def plus_minus(self) -> str:
        return "" if self.spread is None else f"±{self.spread:.{self.decimals}f}"


Cell = Score | str | int | float | None


class Row(NamedTuple):
    labels: tuple[str, ...]
    cells: list[Cell]


@dataclass(frozen=True)
class Table:
    name: str
    """For its files, and for picking it out."""
    title: str
    test_set: str
    row_headers: tuple[str, ...]
    columns: list[str]
    rows: list[Row]
    note: str = ""

    def without_blanks(self) -> Self:
        """Without the rows and columns that hold nothing."""
        rows = [row for row in self.rows if any(cell is not None for cell in row.cells)]
        labelled = [any(labels) for labels in zip(*(row.labels for row in rows), strict=True)]
        columns = zip(*(row.cells for row in rows), strict=True)
        filled = [any(cell is not None for cell in column) for column in columns]
        return replace(
            self,
            row_headers=tuple(compress(self.row_headers, labelled)),
            columns=list(compress(self.columns, filled)),
            rows=[
                Row(tuple(compress(labels, labelled)), list(compress(cells, filled)))
                for labels, cells in rows
            ],
        )

    def markdown(self) -> str:
        rows = [[*map(_in_markdown, (*labels, *cells))] for labels, cells in self.rows]
        headers = [*map(markdown_text, (*self.row_headers, *self.columns))]
        body = tabulate(rows, headers, tablefmt="pipe", disable_numparse=True)
        heading = f"### {markdown_text(self.title)} ({markdown_text(self.test_set)})"
        return "\n\n".join([heading, body, markdown_text(self.note)]) + "\n"

    _repr_markdown_ = markdown  # What a notebook shows.

    def latex(self) -> str:
        """A `tabular` that needs no package, with each score above its interval."""
        rows = []
        for labels, cells in self.rows:
            above, below = zip(*map(_in_latex, (*labels, *cells)), strict=True)
            rows += [above, below] if any(below) else [above]
        headers = [latex_text(_one_line(header)) for header in (*self.row_headers, *self.columns)]
        body = tabulate(rows, headers, tablefmt="latex_raw", disable_numparse=True)
        # In the table, not in a comment, so that what was tested (simulated ASR, say) is printed with it.
        caption = (
            rf"\multicolumn{{{len(headers)}}}{{l}}{{\scriptsize {latex_text(_one_line(self.test_set))}}}"
        )
        end = r"\end{tabular}"
        return (
            f"% {_one_line(self.title)}. {_one_line(self.note)}\n{body.removesuffix(end)}{caption}\n{end}\n"
        )

    def csv(self) -> str:
        """A line for each cell."""
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        numbers = ["value", "low", "high", "seeds", "sd", "p_baseline", "p_best"]
        writer.writerow(["test_set", *self.row_headers, "column", *numbers])
        for labels, cells in self.rows:
            for column, cell in zip(self.columns, cells, strict=True):
                if cell is not None:
                    values = [self.test_set, *labels, column, *_csv_values(cell)]
                    values += [None] * (len(labels) + 2 + len(numbers) - len(values))
                    writer.writerow(map(_csv_field, values))
        return text.getvalue()


def plain(cell: str | int | float | None) -> str:
    if isinstance(cell, int | float):
        return f"{cell:,.0f}" if abs(cell) >= 100 else f"{cell:.3g}"
    return cell or ""


def markdown_text(text: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", _one_line(text))


def _in_markdown(cell: Cell) -> str:
    if not isinstance(cell, Score):
        return markdown_text(plain(cell))
    value = f"**{cell.value}**" if cell.is_best else cell.value
    return " ".join(filter(None, [value, cell.plus_minus, cell.signs, cell.interval]))


def _in_latex(cell: Cell) -> tuple[str, str]:
    """Its upper and its lower line."""
    if not isinstance(cell, Score):
        return latex_text(_one_line(plain(cell))), ""
    parts = [
        rf"\textbf{{{cell.value}}}" if cell.is_best else cell.value,
        cell.signs and f"$^{{{cell.signs}}}$",
        cell.plus_minus and rf" {{\scriptsize {cell.plus_minus}}}",
    ]
    return "".join(parts).translate(_LATEX_SIGNS), rf"{{\scriptsize {cell.interval.translate(_LATEX_SIGNS)}}}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _csv_values(cell: Cell) -> list[str | int | float | None]:
    if not isinstance(cell, Score):
        return [cell]
    estimate = cell.estimate
    return [
        estimate.value,
        estimate.low,
        estimate.high,
        cell.seeds,
        cell.spread,
        cell.p_baseline,
        cell.p_best,
    ]


def _csv_field(value: str | int | float | None) -> str:
    if isinstance(value, str):
        return value and spreadsheet_text(value)
    return "" if value is None else f"{value:.4f}" if isinstance(value, float) else str(value)
