"""`translator=pretrained` beside a plain loop over transformers' `generate`, with greedy search.

    python benchmarks/pretrained.py google-t5/t5-small SOURCE REFERENCE --languages en de --lines 300

The plain loop has the library's default precision, and batches of 32 lines sorted by length. Times are CPU
seconds, without loading.
"""

import argparse
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import torch
from sacrebleu import corpus_bleu
from tabulate import tabulate

from punct_lightning.api.loading import load_system
from punct_lightning.experiment.config import compose_config, target_and_values
from punct_lightning.neural.pretrained import Pretrained, PretrainedSettings
from punct_lightning.system.base import Conditions, Pairs, Task
from punct_lightning.text.files import read_columns
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for

BATCH_LINES = 32


def plain_loop(system: Pretrained, lines: Sequence[str]) -> list[str]:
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


def ours(system: Pretrained, language: str, lines: Sequence[str]) -> list[str]:
    return [output.render() for output in system.predict(list(map(tokenizer_for(language).parse, lines)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", help="a model that needs no language codes")
    parser.add_argument("files", type=Path, nargs=2)
    parser.add_argument("--languages", nargs=2, required=True)
    parser.add_argument("--lines", type=int)
    options = parser.parse_args()

    sources, references = (lines[: options.lines] for lines in read_columns(options.files))
    overrides = (
        "translator=pretrained",
        f"translator.name='{options.name}'",
        "translator.decoding.beam_size=1",
    )
    settings = PretrainedSettings.checked(
        target_and_values(compose_config(*overrides), "translator", Pretrained)[1]
    )
    punctuated = Pairs(*[PackedText.from_tokens([["."]])] * 2)
    conditions = Conditions(seed=0, trainer={"accelerator": "cpu"})
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        original = Pretrained.fit(
            settings, Task(punctuated, punctuated, *options.languages), conditions, folder
        )
        original.save(folder)
        for tool, translate in {
            "plain loop": partial(plain_loop, original),
            "ours": partial(ours, load_system(folder, conditions), options.languages[0]),
        }.items():
            start = time.process_time()
            outputs = translate(sources)
            rows.append([tool, time.process_time() - start, corpus_bleu(outputs, [references]).score])
    print(tabulate(rows, ["", "seconds", "BLEU"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
