"""F1 of `punctuate --stream` against its look-ahead, beside the offline score.

    python benchmarks/lookahead.py TEXT [--model en] [--lang en] [--plot docs/lookahead.svg]

TEXT is cased and punctuated, with a sentence on each line. The model gets it as one lower-case stream without
marks. F1 is pooled over comma, period and question mark, with other marks folded as in the IWSLT benchmark.
Intervals are 95%, from 1,000 resamples of the lines.
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from tabulate import tabulate

from punct_lightning import Punctuator
from punct_lightning.evaluation.bootstrap import Estimate, estimate, paired_difference, resampled_totals
from punct_lightning.evaluation.metric import Statistics
from punct_lightning.runtime.layouts import Word
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import Gap
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.word_labels import folded


def folded_mark(gap: Gap) -> str:
    return "".join(folded(gap))


def counts_by_line(words: Sequence[Word], reference: Sequence[str], lines: Sequence[int]) -> Statistics:
    """Shape (lines, 3): correct, predicted and expected marks."""
    predicted, expected = np.array([folded_mark(tuple(word.mark)) for word in words]), np.array(reference)
    columns = (predicted == expected) & (expected != ""), predicted != "", expected != ""
    return np.stack([np.bincount(lines, column) for column in columns], axis=1)


def plot(live: Mapping[int, Estimate], offline: Estimate, path: Path) -> None:
    figure = Figure(figsize=(5.5, 3.4), layout="constrained")
    axes = figure.subplots()
    values, lows, highs = zip(*((f1.value, f1.low, f1.high) for f1 in live.values()), strict=True)
    axes.plot(list(live), values, "o-", label="--stream, with its 95% interval")
    axes.fill_between(list(live), lows, highs, alpha=0.2)
    axes.axhline(offline.value, color="black", linestyle="--", label="offline")
    axes.set_xscale("log", base=2)
    axes.set_xticks(list(live), list(map(str, live)))
    axes.set(xlabel="look-ahead (words)", ylabel="F1")
    axes.legend(loc="lower right", frameon=False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("text", type=Path)
    parser.add_argument("--model", default="en")
    parser.add_argument("--lang")
    parser.add_argument("--lookaheads", type=int, nargs="+", default=[1, 2, 3, 4, 6, 8, 16])
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()

    punctuator = Punctuator.load(options.model, options.lang)
    parsed = map(tokenizer_for(punctuator.model.language).parse, read_lines(options.text))
    lines = [line for line in parsed if line.words]
    # An abbreviation's dot is punctuation too as far as a recogniser is concerned.
    words = [word.lower().rstrip(".") for line in lines for word in line.words]
    reference = [folded_mark(gap) for line in lines for gap in line.gaps[1:]]
    owners = [number for number, line in enumerate(lines) for _ in line.words]

    outputs = [punctuator.words(words)]
    outputs += (punctuator.live(lookahead).extend(words, flush=True) for lookahead in options.lookaheads)
    totals = resampled_totals([counts_by_line(output, reference, owners) for output in outputs], 1000, seed=0)
    offline, *live = (200 * total[:, 0] / (total[:, 1] + total[:, 2]) for total in totals)

    def shown(value: Estimate) -> str:
        return f"{value.value:.1f} [{value.low:.1f}, {value.high:.1f}]"

    rows = [
        (lookahead, shown(estimate(f1)), shown(paired_difference(f1, offline)))
        for lookahead, f1 in zip(options.lookaheads, live, strict=True)
    ]
    print(f"{len(words):,} words")
    print(
        tabulate(
            [*rows, ("offline", shown(estimate(offline)))], ["look-ahead", "F1", "against offline"], "github"
        )
    )
    if options.plot:
        plot(dict(zip(options.lookaheads, map(estimate, live), strict=True)), estimate(offline), options.plot)


if __name__ == "__main__":
    main()
