"""`translator=pretrained` beside a plain loop over transformers' `generate`, from English to German.

The plain loop has the library's default precision, and batches of 32 lines sorted by length.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from sacrebleu import corpus_bleu

from benchmarks.bench import Bench, timed
from benchmarks.inputs import corpus_file, repeated
from benchmarks.systems import Choice
from benchmarks.table import Row
from punct_lightning.api.loading import load_system
from punct_lightning.neural.pretrained import Pretrained
from punct_lightning.system.base import Pairs, Task
from punct_lightning.text.files import read_lines
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for

USUAL_LINES = 200
BATCH_LINES = 32


def greedy_search(bench: Bench) -> Iterator[Row]:
    if name := bench.options.translator:
        choice = Choice.of(
            "translator=pretrained", f"translator.name='{name}'", "translator.decoding.beam_size=1"
        )
        lines = repeated(read_lines(corpus_file(bench, "test", "en")), bench.usual_size * USUAL_LINES)
        yield bench.call(_compare, choice, lines, bench.scratch).output


def _compare(choice: Choice, lines: Sequence[str], folder: Path) -> Row:
    punctuated = Pairs(*[PackedText.from_tokens([["."]])] * 2)
    original = choice.fit(Task(punctuated, punctuated, "en", "de"), folder)
    original.save(folder)
    theirs, expected = timed(_plain_loop, original, lines)
    ours, outputs = timed(load_system(folder).predict, list(map(tokenizer_for("en").parse, lines)))
    agreement = corpus_bleu([output.render() for output in outputs], [expected]).score
    times = {"seconds": ours, "peer's seconds": theirs, "ratio": theirs / ours}
    return {"lines": len(lines), **times, "BLEU against the peer's output": agreement}


def _plain_loop(system: Pretrained, lines: Sequence[str]) -> list[str]:
    ordered = sorted(set(lines), key=len)
    translations = {}
    for start in range(0, len(ordered), BATCH_LINES):
        batch = ordered[start : start + BATCH_LINES]
        inputs = system.tokenizer(
            [system.prompt.prefix + line for line in batch], padding=True, return_tensors="pt"
        )
        with torch.inference_mode():
            limit = 2 * inputs["input_ids"].shape[1] + 16
            outputs = system.network.generate(**inputs, num_beams=1, max_new_tokens=limit)
        translations.update(
            zip(batch, system.tokenizer.decode(outputs, skip_special_tokens=True), strict=True)
        )
    return [translations[line] for line in lines]
