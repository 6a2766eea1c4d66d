"""Every kind of system: training on a small and a large corpus, and inference."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.bench import Bench, timed
from benchmarks.inputs import Corpus
from benchmarks.systems import Choice, fit_briefly
from benchmarks.table import Row

NETWORKS = ("lstm_seq", "bilstm_seq", "lstm_lm", "seq2seq_constrained", "seq2seq", "compact")
STEPS, ENCODER_STEPS, DEV_LINES = 15, 3, 20
INFERENCE_SECONDS = 0.5


def neural(bench: Bench) -> Iterator[Row]:
    """At the width that the usual corpus gets, whatever the size."""
    corpus = Corpus.of(bench, translates=False)
    jobs = [(name, size, STEPS) for name in NETWORKS for size in bench.extreme_sizes]
    if bench.options.encoder:
        jobs.append(("transformer", bench.sizes[-1], ENCODER_STEPS))
    for name, size, steps in jobs:
        overrides = [f"model.name='{bench.options.encoder}'"] * (name == "transformer")
        choice = Choice.of(f"model={name}", "corpus_size=small", *overrides)
        cost = bench.call(_network, choice, corpus, size, steps, bench.scratch / f"{name}-{size}")
        row = {"model": f"`{name}`", **cost.output, "MB": cost.megabytes}
        if name == "seq2seq":
            # The time of a free decoder depends on what it has learned to write.
            row["inference"] = "see below"
        yield row


def statistical_punctuators(bench: Bench) -> Iterator[Row]:
    return _statistical(bench, "model", ("ngram", "pbsmt", "hiero"))


def statistical_translators(bench: Bench) -> Iterator[Row]:
    return _statistical(bench, "translator", ("pbsmt", "hiero"))


def _statistical(bench: Bench, group: str, names: Sequence[str]) -> Iterator[Row]:
    """Without tuning, which takes as long at any size."""
    corpus = Corpus.of(bench, translates=group == "translator")
    for size in bench.extreme_sizes:
        for name in names:
            choice = Choice.of(f"{group}={name}", *[f"{group}.tuning.iterations=0"] * (name != "ngram"))
            cost = bench.call(_fit_and_predict, choice, corpus, size, bench.scratch)
            yield {"system": f"`{group}={name}`", **cost.output, "MB": cost.megabytes}


def _network(choice: Choice, corpus: Corpus, size: float, steps: int, folder: Path) -> Row:
    task = corpus.task(size, DEV_LINES)
    words = len(task.train.source.lines.values)
    system, rate = fit_briefly(choice, task, folder, steps, lambda run, _: words / len(run.train_dataloader))
    return {"training words": words, "training": rate, "inference": _inference(system, corpus)}


def _fit_and_predict(choice: Choice, corpus: Corpus, size: float, folder: Path) -> Row:
    task = corpus.task(size, DEV_LINES)
    seconds, system = timed(choice.fit, task, folder)
    tokens = len(task.train.source.lines.values)
    return {"training tokens": tokens, "seconds to train": seconds, "inference": _inference(system, corpus)}


def _inference(system: Any, corpus: Corpus) -> float:
    """Words a second, on ever more of the test set until a part takes long enough to tell."""
    lines = list(corpus.pairs("test").source)
    start, count = 0, 4
    while True:
        part = lines[start : start + count]
        seconds, _ = timed(system.predict, part)
        start, count = start + count, 3 * count
        if (seconds > INFERENCE_SECONDS and start > len(part)) or start + count > len(lines):
            return sum(len(line.words) for line in part) / seconds
