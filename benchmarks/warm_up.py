"""Numba compiles on first use, which no table should count."""

from pathlib import Path

from benchmarks.systems import Choice
from punct_lightning.api.loading import load_system
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.system.base import Pairs, Task
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText


def compile_kernels(sample: Path, folder: Path) -> None:
    lines, marks = list(read_lines(sample / "dev.en"))[:10], MarkSet.parse()
    Evaluator([lines], "en", marks).compare({"": lines})
    text = PackedText.from_tokens(line.replace(".", " .").split() for line in lines)
    pairs = Pairs(text.view("stripped", marks), text.view("listed", marks))
    for name in "pbsmt", "hiero", "ngram":
        Choice.of(f"model={name}").fit(Task(pairs, pairs, "en", "en"), folder).save(folder)
        system = load_system(folder)
        system.predict(list(pairs.source))
    system.write_arpa(folder / "model.arpa")
