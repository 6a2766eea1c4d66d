"""The report on a finished sweep of the first study's size: 160 cells, 1,000 resamples.

Nothing is trained. Each cell's text mixes, line by line, a few damaged copies of the references. Those are
scored by the real metrics, and the run folders are written by the code that writes real ones.
"""

import random
from collections.abc import Iterator
from functools import partial
from itertools import product
from math import ceil
from pathlib import Path

import numpy as np
from omegaconf import OmegaConf

from benchmarks.bench import COMMAND, Bench
from benchmarks.inputs import corpus_file, damaged, repeated
from benchmarks.table import Row, beside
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

USUAL_LINES, SAMPLES, PUNCTUATORS = 2000, 1000, 14
DAMAGE = (0.05, 0.2, 0.35, 0.5)
MARKS = MarkSet.parse()

Scored = tuple[list[str], SystemScores]


def sweep(bench: Bench) -> Iterator[Row]:
    for size in bench.sizes:
        lines = ceil(size * USUAL_LINES)
        folder = bench.kept(f"sweep-{lines}", partial(fabricate, bench, lines))
        cost = bench.run([*COMMAND, "report", folder])
        page = (folder / "report" / "index.html").stat().st_size / 1e6
        yield {"test lines": lines, **beside(cost), "MB of its page": page}


class Forger:
    """Makes any number of differing outputs for one reference, with their true scores.

    Past the usual size the outputs repeat, and keep the scores of their first lines.
    """

    def __init__(self, path: Path, language: str, lines: int, drops_words: bool) -> None:
        self.language, self.lines = language, lines
        self.reference = repeated(read_lines(path), min(lines, USUAL_LINES))
        references = [self.reference]
        self.metrics = {
            "punctuation": Punctuation(references, language, MARKS),
            "bleu": Bleu(references, language),
            "chrf": Chrf(references),
            "ter": Ter(references),
            "meteor": Meteor(references, language),
        }
        self.copies = [damaged(self.reference, rate, drops_words) for rate in DAMAGE]
        self.statistics = [
            np.stack([*map(metric.statistics, self.copies)]) for metric in self.metrics.values()
        ]
        self.made: dict[str, Scored] = {}

    def text(self, name: str) -> Scored:
        if name not in self.made:
            generator = np.random.default_rng(len(self.made))
            fault = {"baseline": 0.6, "upper": 0.4}.get(name.split()[0]) or generator.uniform(0.42, 0.65)
            copies = generator.binomial(len(DAMAGE) - 1, fault, len(self.reference))
            totals = resampled_totals(
                [each[copies, np.arange(len(copies))] for each in self.statistics], SAMPLES, 0
            )
            scores = {}
            for metric, sums in zip(self.metrics.values(), totals, strict=True):
                scores |= metric.scores(sums)
            confusion = self.metrics["punctuation"].confusion(totals[0][0])
            lines = [self.copies[copy][line] for line, copy in enumerate(copies)]
            self.made[name] = repeated(lines, self.lines), SystemScores(scores, confusion)
        return self.made[name]

    def output(self, name: str, system: str, texts: dict[str, str]) -> ScoredOutput:
        """`texts` names the text of the system, and those of its bounds."""
        lines, scores = ({role: self.text(text)[part] for role, text in texts.items()} for part in (0, 1))
        signatures = {metric_name: metric.signature for metric_name, metric in self.metrics.items()}
        bounds = ("baseline", "upper") if len(texts) > 1 else None
        comparison = Comparison(scores, signatures, self.lines, SAMPLES, 0)
        references = [repeated(self.reference, self.lines)]
        return ScoredOutput(name, self.language, references, system, bounds, lines, comparison, ("bleu",))


def fabricate(bench: Bench, lines: int, sweep: Path) -> None:
    """The paper's grid: four strategies without a punctuator and two with, for five translators."""
    languages = dict(zip(("source", "target"), bench.options.languages, strict=True))
    source, target, stripped = (
        Forger(corpus_file(bench, "test", languages[role]), languages[role], lines, role == "target")
        for role in ("source", "target", "target")
    )
    stripped.reference = [line.rstrip(".") for line in stripped.reference]
    rows = [(strategy, "") for strategy in ("baseline", "upper", "implicit", "unpunctuated")]
    rows += product(("pre", "post"), (f"punctuator_{number}" for number in range(PUNCTUATORS)))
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
        outputs = [source.output("punctuated", name, {name: model})] if name == "pre" else []
        outputs.append((stripped if name == "unpunctuated" else target).output("translated", name, texts))
        timing = {
            "fit_seconds": 60,
            "decode_seconds": random.Random(number).uniform(1, 100),
            "decode_words": 50_000,
        }
        results = {
            "seed": 1,
            "scored_on": {"split": "test", "lines": lines, "fingerprint": "fabricated"},
            "strategy": strategy.model_dump(),
            "languages": languages,
            "marks": MARKS.marks,
            "training": {"train": {"lines": 0}},
            "timings": {stage.slot: timing for stage in strategy.stages},
            "outputs": {output.name: output.write(folder) for output in outputs},
        }
        RESULTS.write(folder, results)
        Job(id=str(number), overrides=(), status="finished", run=folder, number=number).write(sweep)
