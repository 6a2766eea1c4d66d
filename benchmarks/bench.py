"""What a section gets: its options, a scratch folder, and ways to measure."""

import os
import pickle
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median_low
from typing import Any, NamedTuple

PYTHON = sys.executable
COMMAND = (PYTHON, "-c", "from punct_lightning.cli.main import main; main()")

_HERE = Path(__file__).absolute().parent
_WORKER = """
import pathlib, pickle
function, arguments = pickle.loads(pathlib.Path("call").read_bytes())
pathlib.Path("call").write_bytes(pickle.dumps(function(*arguments)))
"""
_SHORT_SECONDS = 2
_TIMES_OURS = 2.5


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""
    finished: bool
    output: Any
    """What a command printed, or what a function returned."""


@dataclass(frozen=True)
class Bench:
    options: Namespace
    scratch: Path
    """The working folder of everything that is measured."""

    @property
    def sizes(self) -> list[float]:
        return sorted(self.options.sizes)

    @property
    def extreme_sizes(self) -> list[float]:
        return sorted({self.sizes[0], self.sizes[-1]})

    @property
    def usual_size(self) -> float:
        return median_low(self.sizes)

    def kept(self, name: str, make: Callable[[Path], object]) -> Path:
        """A folder of inputs that `make` fills, unless an earlier run has."""
        folder = self.options.out.absolute() / "inputs" / name
        if not folder.exists():
            unfinished = folder.with_name(f"{name}.{os.getpid()}")
            unfinished.mkdir(parents=True)
            make(unfinished)
            unfinished.rename(folder)
        return folder

    def patience(self, ours: Cost) -> float:
        """The seconds after which a peer is stopped."""
        return max(self.options.patience, _TIMES_OURS * ours.seconds)

    def run(self, command: Sequence[object], limit: float = 0) -> Cost:
        """From start to exit, stopped after `limit` seconds if that is not zero."""
        report, output, log = (self.scratch / name for name in ("cost", "stdout", "stderr"))
        stopwatch = [PYTHON, "-I", "-S", _HERE / "stopwatch.py", limit, report, *command]
        with output.open("wb") as stdout, log.open("wb") as stderr:
            subprocess.call(
                list(map(str, stopwatch)),
                cwd=self.scratch,
                env=os.environ | {"PYTHONPATH": str(_HERE.parent)},
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
            )
        seconds, kilobytes, status = (
            report.read_text().split() if report.exists() else ("", "", "not started")
        )
        report.unlink(missing_ok=True)
        if status not in ("0", "stopped"):
            said = (log.read_bytes() or output.read_bytes())[-3000:].decode(errors="replace")
            raise RuntimeError(f"{command} failed:\n{said}")
        return Cost(
            float(seconds), int(kilobytes) * 1024 / 1e6, status == "0", output.read_text("utf-8", "replace")
        )

    def call(self, function: Callable[..., object], *arguments: object, limit: float = 0) -> Cost:
        """In a new Python, whose start and whose import of the function's module count."""
        exchange = self.scratch / "call"
        exchange.write_bytes(pickle.dumps((function, arguments)))
        cost = self.run([PYTHON, "-c", _WORKER], limit)
        return cost._replace(output=pickle.loads(exchange.read_bytes()) if cost.finished else None)

    def fastest(self, measure: Callable[..., Cost], *arguments: Any, **options: Any) -> Cost:
        """`measure` is `run` or `call`. It is repeated if it is short."""
        costs = [measure(*arguments, **options)]
        if costs[0].seconds < _SHORT_SECONDS:
            costs += (measure(*arguments, **options) for _ in range(1, self.options.repeats))
        return min(costs, key=lambda cost: cost.seconds)


def timed(work: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    """The seconds that a call takes, and its result."""
    started = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - started, result
