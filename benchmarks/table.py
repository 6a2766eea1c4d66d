"""Rows of measurements as a Markdown table."""

from collections.abc import Sequence
from math import floor, log10

from benchmarks.bench import Cost

Row = dict[str, object]
"""By the heading of each column."""


def beside(ours: Cost, theirs: Cost | None = None) -> Row:
    """`>` marks a peer that was stopped."""
    row: Row = {"seconds": ours.seconds, "MB": ours.megabytes}
    if theirs:
        figures = {"peer's seconds": theirs.seconds, "peer's MB": theirs.megabytes}
        figures["ratio"] = theirs.seconds / ours.seconds
        row |= {name: value if theirs.finished else f"> {_cell(value)}" for name, value in figures.items()}
    return row


def markdown(rows: Sequence[Row]) -> str:
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    lines = [headings, *([_cell(row.get(heading, "")) for heading in headings] for row in rows)]
    first, *rest = (f"| {' | '.join(line)} |" for line in lines)
    return "\n".join([first, "|" + "---|" * len(headings), *rest])


def _cell(value: object) -> str:
    """Counts are exact. Measurements get three digits from 10 up, and two below."""
    if isinstance(value, float) and value > 0:
        decimals = (2 if value >= 10 else 1) - floor(log10(value))
        return f"{round(value, decimals):,.{max(decimals, 0)}f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
