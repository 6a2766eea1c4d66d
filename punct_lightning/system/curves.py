"""The learning curves that a system leaves in its folder, as `curves/*/metrics.csv`."""

import csv
from contextlib import suppress
from pathlib import Path

CURVES = "curves"


def read_curves(folder: Path) -> dict[int, dict[str, float]]:
    """The values at each step, in order. Safe while they are being written, and after a kill.

    Each attempt at fitting writes a file of its own, in which the steps since the checkpoint come again.
    """
    steps: dict[int, dict[str, float]] = {}
    for path in sorted(folder.glob(f"{CURVES}/*/metrics.csv"), key=lambda path: (len(str(path)), path)):
        with suppress(FileNotFoundError):
            *whole_lines, _ = path.read_text(encoding="utf-8", errors="replace").split("\n")
            for row in csv.DictReader(whole_lines):
                with suppress(KeyError, TypeError, ValueError):
                    step = int(row.pop("step"))
                    values = {name: float(value) for name, value in row.items() if value}
                    steps.setdefault(step, {}).update(values)
    return dict(sorted(steps.items()))
