"""The report on a finished sweep of the first study's size: 160 cells, 2,000 lines, 1,000 resamples.

    python benchmarks/report.py [--source test.nl --target test.en] [--keep FOLDER]

Nothing is trained. Each cell's text mixes, line by line, a few damaged copies of the references. Those are
scored by the real metrics, and the run folders are written by the code that writes real ones.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle, islice, product
from pathlib import Path

import numpy as np
from omegaconf import OmegaConf

import punct_lightning.data
from punct_lightning.evaluation.bleu import Bleu
from punct_lightning.evaluation.bootstrap import resampled_totals
from punct_lightning.evaluation.chrf import Chrf
from punct_lightning.evaluation.comparison import Comparison, SystemScores
from punct_lightning.evaluation.meteor import Meteor
from punct_lightning.evaluation.punctuation import Punctuation
from punct_lightning.evaluation.ter import Ter
from punct_lightning.experiment.config import compose_config, resolved
from punct_lightning.experiment.run_folder import RESULTS
from punct_lightning.experiment.scored_output import ScoredOutput
from punct_lightning.experiment.strategy import Strategy
from punct_lightning.experiment.sweep_folder import Job, open_sweep
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet

LINES, SAMPLES = 2000, 1000
DAMAGE = (0.05, 0.2, 0.35, 0.5)
MARKS = MarkSet.parse()
SAMPLE = Path(punct_lightning.data.__file__).with_name("sample")

Scored = tuple[list[str], SystemScores]


class Forger:
    """Makes any number of differing outputs for one reference, with their true scores."""

    def __init__(self, path: Path, language: str, drops_words: bool) -> None:
        self.language = language
        self.reference = list(islice(cycle(read_lines(path)), LINES))
        references = [self.reference]
        self.metrics = {
            "punctuation": Punctuation(references, language, MARKS),
            "bleu": Bleu(references, language),
            "chrf": Chrf(references),
            "ter": Ter(references),
            "meteor": Meteor(references, language),
        }
        self.copies = [[damaged(line, rate, drops_words) for line in self.reference] for rate in DAMAGE]
        self.statistics = [
            np.stack([*map(metric.statistics, self.copies)]) for metric in self.metrics.values()
        ]
        self.made: dict[str, Scored] = {}

    def text(self, name: str) -> Scored:
        if name not in self.made:
            generator = np.random.default_rng(len(self.made))
            fault = {"baseline": 0.6, "upper": 0.4}.get(name.split()[0]) or generator.uniform(0.42, 0.65)
            copies = generator.binomial(len(DAMAGE) - 1, fault, LINES)
            totals = resampled_totals(
                [each[copies, np.arange(LINES)] for each in self.statistics], SAMPLES, 0
            )
            scores = {}
            for metric, sums in zip(self.metrics.values(), totals, strict=True):
                scores |= metric.scores(sums)
            confusion = self.metrics["punctuation"].confusion(totals[0][0])
            lines = [self.copies[copy][line] for line, copy in enumerate(copies)]
            self.made[name] = lines, SystemScores(scores, confusion)
        return self.made[name]

    def output(self, name: str, system: str, texts: dict[str, str]) -> ScoredOutput:
        """`texts` names the text of the system, and those of its bounds."""
        lines, scores = ({role: self.text(text)[part] for role, text in texts.items()} for part in (0, 1))
        signatures = {metric_name: metric.signature for metric_name, metric in self.metrics.items()}
        bounds = ("baseline", "upper") if len(texts) > 1 else None
        comparison = Comparison(scores, signatures, LINES, SAMPLES, 0)
        return ScoredOutput(
            name, self.language, [self.reference], system, bounds, lines, comparison, ("bleu",)
        )


def damaged(line: str, rate: float, drops_words: bool) -> str:
    words = [word for word in line.split() if not drops_words or random.random() > rate]
    words = [word.rstrip(",.?") if random.random() < rate else word for word in words]
    return " ".join(word + "," * (random.random() < rate / 8) for word in words)


def fabricate(sweep: Path, source: Path, target: Path, punctuators: int) -> int:
    """The paper's grid: four strategies without a punctuator and two with, for five translators."""
    random.seed(0)
    dutch, english = Forger(source, "nl", drops_words=False), Forger(target, "en", drops_words=True)
    stripped = Forger(target, "en", drops_words=True)
    stripped.reference = [line.rstrip(".") for line in stripped.reference]
    rows = [(strategy, "") for strategy in ("baseline", "upper", "implicit", "unpunctuated")]
    rows += product(("pre", "post"), (f"punctuator_{number}" for number in range(punctuators)))
    configs = {
        name: resolved(compose_config(f"strategy={name}"), complete=False) for name, _ in dict(rows).items()
    }
    cells = list(product(rows, (f"translator_{number}" for number in range(5))))
    open_sweep(sweep, "fabricated")
    for number, ((name, model), translator) in enumerate(cells):
        folder = sweep / f"{name}-{number}"
        folder.mkdir()
        choices = {"model": model, "translator": translator}
        OmegaConf.save({**configs[name], "choices": choices}, folder / "config.yaml")
        strategy = Strategy.checked(configs[name]["strategy"])
        texts = {name: f"{name} {model} {translator}"}
        texts |= {bound.name: f"{bound.name}  {translator}" for bound in strategy.with_bounds()[1:]}
        outputs = [dutch.output("punctuated", name, {name: model})] if name == "pre" else []
        outputs.append((stripped if name == "unpunctuated" else english).output("translated", name, texts))
        timing = {"fit_seconds": 60, "decode_seconds": random.uniform(1, 100), "decode_words": 50_000}
        results = {
            "seed": 1,
            "scored_on": {"split": "test", "lines": LINES, "fingerprint": "fabricated"},
            "strategy": strategy.model_dump(),
            "languages": {"source": "nl", "target": "en"},
            "marks": MARKS.marks,
            "training": {"train": {"lines": 0}},
            "timings": {stage.slot: timing for stage in strategy.stages},
            "outputs": {output.name: output.write(folder) for output in outputs},
        }
        RESULTS.write(folder, results)
        Job(id=str(number), overrides=(), status="finished", run=folder, number=number).write(sweep)
    return len(cells)


def time_command(label: str, command: Sequence[str | Path]) -> None:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{label} failed")
    print(f"{label}: {time.perf_counter() - start:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--source", type=Path, default=SAMPLE / "train.nl", help="Dutch; repeated if too short"
    )
    parser.add_argument("--target", type=Path, default=SAMPLE / "train.en", help="English")
    parser.add_argument("--punctuators", type=int, default=14, help="each adds ten cells")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the sweep")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sweep = options.keep or Path(scratch)
        print(f"{fabricate(sweep, options.source, options.target, options.punctuators)} cells")
        command = [sys.executable, "-c", "from punct_lightning.cli.main import main; main()", "report", sweep]
        time_command("first report", command)
        time_command("second report", command)
        print(f"page: {(sweep / 'report' / 'index.html').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
