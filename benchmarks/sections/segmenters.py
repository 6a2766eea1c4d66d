"""Punctuating and cutting one unbroken stream: the vote of Cho et al. (2012), and pooled windows."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.bench import Bench, timed
from benchmarks.inputs import Corpus
from benchmarks.systems import Choice
from benchmarks.table import Row
from punct_lightning.experiment.config import compose_config, target_and_values
from punct_lightning.segmentation.segmenter import Segmenter
from punct_lightning.segmentation.stream import Stream
from punct_lightning.text.marks import MarkSet

PAIRINGS = {
    "vote": ("model=pbsmt", "model.tuning.iterations=0", "segmenter.threshold=5"),
    "pooled": ("model=compact", "segmenter.thresholds={boundary:0.5,inner:0.5}"),
}
USUAL_LINES = 500


def speed(bench: Bench) -> Iterator[Row]:
    """The punctuators are barely trained, which does not change their work."""
    corpus = Corpus.of(bench, translates=False)
    for name in PAIRINGS:
        cost = bench.call(_segment, name, corpus, bench.usual_size, bench.scratch / name)
        yield {**cost.output, "MB": cost.megabytes}


def _segment(name: str, corpus: Corpus, size: float, folder: Path) -> Row:
    overrides = (*PAIRINGS[name], f"segmenter={name}", "corpus_size=small")
    trainer = {"max_epochs": 1, "limit_train_batches": 2, "limit_val_batches": 1}
    punctuator = Choice.of(*overrides).fit(corpus.task(size, 20), folder, **trainer)
    segmenter_class, values = target_and_values(compose_config(*overrides), "segmenter", Segmenter)
    segmenter, marks = segmenter_class.checked(values), MarkSet.parse()
    text = corpus.pairs("test", min(size, 1), USUAL_LINES).target
    stream = Stream.from_lines(text, np.array([0, len(text)]), marks)

    def segment() -> None:
        segmenter.segment(segmenter.evidence(punctuator, stream.words, marks), stream, marks)

    seconds = min(timed(segment)[0] for _ in range(2))
    return {
        "segmenter": f"`{name}` around `{punctuator.kind}`",
        "words": len(stream),
        "words a second": len(stream) / seconds,
    }
