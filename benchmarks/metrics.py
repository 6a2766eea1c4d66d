"""BLEU, chrF, TER and the whole evaluate command, side by side with sacrebleu.

    python benchmarks/metrics.py --hyp BASELINE SYSTEM --ref REFERENCE --lang en

Times are CPU seconds. The statistics of every segment must equal sacrebleu's, or the benchmark stops.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from sacrebleu.metrics import BLEU, CHRF, TER
from tabulate import tabulate

from punct_lightning.evaluation.bleu import Bleu
from punct_lightning.evaluation.chrf import Chrf
from punct_lightning.evaluation.metric import Metric
from punct_lightning.evaluation.ter import Ter
from punct_lightning.text.files import read_columns

Lines = Sequence[Sequence[str]]
Row = tuple[str, float, float]

EVALUATE = Path(__file__).parents[1] / "evaluate.py"


def time_statistics(
    name: str, ours: Callable[[Lines], Metric], theirs: Callable[..., Any], systems: Lines, references: Lines
) -> Row:
    """From lines of text to each segment's statistics, with the references prepared once."""
    ours([["load compiled code"]]).statistics(["load compiled code"])
    start = time.process_time()
    metric = ours(references)
    found = [metric.statistics(lines) for lines in systems]
    middle = time.process_time()
    peer = theirs(references=references)
    expected = [peer._extract_corpus_statistics(lines, None) for lines in systems]
    end = time.process_time()
    np.testing.assert_array_equal(found, expected, err_msg=name)
    return name, end - middle, middle - start


def time_commands(metrics: Sequence[str], hyp: Sequence[Path], ref: Sequence[Path], language: str) -> Row:
    """From starting Python to the printed result, with 1,000 resamples."""
    test = "--paired-bs" if len(hyp) > 1 else "--confidence"
    theirs = ["-m", "sacrebleu", *ref, "-i", *hyp, "-m", *metrics, "-l", f"xx-{language}", "-f", "text", test]
    ours = [EVALUATE, *(f"hyp={path}" for path in hyp), *(f"ref={path}" for path in ref)]
    ours += [f"lang={language}", f"metrics={','.join(metrics)}"]
    return f"command: {' '.join(metrics)}", time_python(theirs), time_python(ours)


def time_python(arguments: Sequence[object]) -> float:
    # Idle BLAS threads spin, which would count as CPU time on both sides.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    before = os.times()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True, env=environment)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hyp", type=Path, nargs="+", required=True)
    parser.add_argument("--ref", type=Path, nargs="+", required=True)
    parser.add_argument("--lang", default="en")
    options = parser.parse_args()

    columns = read_columns([*options.hyp, *options.ref])
    texts = columns[: len(options.hyp)], columns[len(options.hyp) :]
    rows = [
        time_statistics(
            "BLEU", partial(Bleu, language=options.lang), partial(BLEU, trg_lang=options.lang), *texts
        ),
        time_statistics("chrF", Chrf, CHRF, *texts),
        time_statistics("TER", Ter, TER, *texts),
    ]
    for metrics in (["bleu"], ["bleu", "chrf"], ["bleu", "chrf", "ter"]):
        rows.append(time_commands(metrics, options.hyp, options.ref, options.lang))
    print(f"{len(columns[0]):,} segments, {len(options.hyp)} system(s), {len(options.ref)} reference(s)")
    table = [(name, theirs, ours, theirs / ours) for name, theirs, ours in rows]
    print(tabulate(table, ["", "sacrebleu (s)", "ours (s)", "speed-up"], floatfmt=("", ".2f", ".2f", ".1f")))


if __name__ == "__main__":
    main()
