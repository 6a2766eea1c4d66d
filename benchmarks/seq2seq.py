"""seq2seq training and beam search, side by side with eole.

    python benchmarks/seq2seq.py --eole ENV/bin/eole data=files data.dir=DIR data.source=nl data.target=en

Further arguments are those of train.py. Both tools get the same network, units, optimiser and batches of 64
sentences, in fp32 and in bf16. Training is timed over `--steps` batches after a warm-up. For beam search
eole is given our trained weights, so both do the same work. Loading is not timed. Needs safetensors.
"""

import argparse
import json
import re
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import torch
import yaml
from sacrebleu import corpus_bleu
from safetensors.torch import save_file
from tabulate import tabulate

from punct_lightning.data.vocabulary import SPECIAL_SYMBOLS
from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.run import plan
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.seq2seq import Seq2Seq

PRECISIONS = {"fp32": "32-true", "bf16": "bf16-mixed"}
WARM_UP_STEPS = 10
# What eole cannot express, or expresses differently.
SHARED_SETTINGS = [
    "strategy=upper",
    "trainer=cpu",
    "translator=seq2seq",
    "translator.lexical_shortcut=false",
    "translator.alignment_model=false",
    "translator.embedding_dropout=0",
    "translator.training.batch_unit=rows",
    "translator.training.batch_size=64",
    "translator.decoding.length_penalty=1",
]
# eole's special symbols, and the row of our embeddings that each one takes.
EOLE_SPECIALS = {"<unk>": 1, "<blank>": 0, "<s>": 2, "</s>": 2}


def our_training_speed(fitted, precision, steps, folder):
    ticks = []

    class Timed(Seq2Seq):
        def on_train_batch_end(self, outputs, batch, batch_idx):
            ticks.append((time.perf_counter(), int(batch[1].count_nonzero())))

    trainer = {"accelerator": "cpu", "precision": precision, "max_epochs": 1, "limit_val_batches": 1}
    conditions = replace(fitted.conditions, trainer={**trainer, "limit_train_batches": WARM_UP_STEPS + steps})
    Timed.fit(fitted.settings, fitted.make_task(), conditions, folder)
    return sum(tokens for _, tokens in ticks[WARM_UP_STEPS:]) / (ticks[-1][0] - ticks[WARM_UP_STEPS - 1][0])


def our_translations(system, precision, source):
    system.hardware = TrainerSettings.resolve({"accelerator": "cpu", "precision": precision})
    start = time.perf_counter()
    outputs = system.predict(source)
    seconds = time.perf_counter() - start
    return [" ".join(output.tokens()) for output in outputs], seconds


def units_of(system, side, transcript):
    split = system.splitters[side].split
    return [unit.replace(" ", "▁") for token in transcript.tokens() for unit in split(token)]


def write_data(system, train, source, folder):
    """Returns the number of training pairs."""
    pairs = [
        (units_of(system, 0, a), units_of(system, 1, b))
        for a, b in zip(train.source, train.target, strict=True)
    ]
    pairs = [pair for pair in pairs if max(map(len, pair)) <= system.settings.max_length]
    # eole adds no closing symbol to the source, so ours is written out.
    files = {
        "train.0": ([*units, "</s>"] for units, _ in pairs),
        "train.1": (units for _, units in pairs),
        "test.0": ([*units_of(system, 0, line), "</s>"] for line in source),
    }
    for side, vocabulary in enumerate(system.vocabularies):
        files[f"vocabulary.{side}"] = [
            [unit.replace(" ", "▁")] for unit in vocabulary.symbols[len(SPECIAL_SYMBOLS) :]
        ]
    for name, lines in files.items():
        (folder / name).write_text("".join(" ".join(line) + "\n" for line in lines), encoding="utf-8")
    return len(pairs)


def eole_training_speed(eole, system, dtype, steps, pairs, folder):
    settings, recipe = system.settings, system.settings.training
    config = {
        "src_vocab": "vocabulary.0",
        "tgt_vocab": "vocabulary.1",
        "src_vocab_size": len(system.vocabularies[0]) + 1,
        "tgt_vocab_size": len(system.vocabularies[1]) + 1,
        "vocab_size_multiple": 1,
        "share_vocab": settings.subwords,
        "data": {"corpus": {"path_src": "train.0", "path_tgt": "train.1"}},
        "report_every": WARM_UP_STEPS,
        "seed": 1,
        "model": {
            "hidden_size": settings.hidden_size,
            "share_embeddings": settings.subwords,
            "share_decoder_embeddings": settings.subwords,
            "encoder": {
                "encoder_type": "brnn" if settings.bidirectional else "rnn",
                "layers": settings.encoder_layers,
            },
            "decoder": {
                "decoder_type": "rnn",
                "layers": settings.decoder_layers,
                "bidirectional_encoder": settings.bidirectional,
            },
            "embeddings": {"word_vec_size": settings.hidden_size, "position_encoding_type": None},
        },
        "training": {
            "model_path": f"model-{dtype}",
            "train_steps": WARM_UP_STEPS + steps,
            "compute_dtype": dtype,
            "batch_size": recipe.batch_size,
            "bucket_size": pairs,
            "num_workers": 0,
            "optim": recipe.optimizer,
            "learning_rate": recipe.learning_rate,
            "max_grad_norm": recipe.clip_norm,
            "dropout": [settings.dropout],
            "label_smoothing": settings.label_smoothing,
        },
    }
    (folder / "train.yaml").write_text(yaml.safe_dump(config))
    log = run_eole([eole, "train", "-config", "train.yaml"], folder)
    reports = re.findall(r"bsz: *\d+/ *(\d+)/.*?/ *(\d+) tok/s", log)[1:]
    return sum(int(tokens) for tokens, _ in reports) / sum(
        int(tokens) / int(speed) for tokens, speed in reports
    )


def eole_weights(system):
    def rows(values):
        return torch.cat([values[list(EOLE_SPECIALS.values())], values[len(SPECIAL_SYMBOLS) :]])

    decoder, size = system.decoder, system.settings.hidden_size
    weights = {
        "src_emb.embeddings.weight": rows(system.source_embedding.weight),
        "tgt_emb.embeddings.weight": rows(system.target_embedding.weight),
        "generator.weight": rows(system.output.weight),
        "generator.bias": rows(system.output.bias),
        "decoder.attn.linear_in.weight": decoder.key.weight.T,
        "decoder.attn.linear_out.weight": decoder.combine.weight,
    }
    weights["generator.bias"][1:3] = -1e4  # <blank> and <s> are never written
    for depth, layer in enumerate(system.encoder.layers):
        for name, value in layer.named_parameters():
            if "weight_ih" in name:
                value = value[:, :-1] * (1 if depth else system.embedding_scale)
            weights[f"encoder.rnn.{name.replace('l0', f'l{depth}')}"] = value
    for depth, gates in enumerate(decoder.gates):
        below, recurrent = gates.weight.split(size, 1)
        if depth == 0:
            below = torch.cat([decoder.embedding_gates.weight * system.embedding_scale, below], 1)
        bias = gates.bias if depth else decoder.embedding_gates.bias
        parts = {"weight_ih": below, "weight_hh": recurrent, "bias_ih": bias, "bias_hh": 0 * bias}
        weights |= {f"decoder.rnn.layers.{depth}.{name}": value for name, value in parts.items()}
    return {name: value.detach().contiguous() for name, value in weights.items()}


def eole_translations(eole, system, dtype, batch_size, folder):
    model = folder / f"model-{dtype}"
    assert json.loads((model / "vocab.json").read_text())["tgt"][:4] == list(EOLE_SPECIALS)
    save_file(eole_weights(system), model / "model.00.safetensors")
    config = {
        "model_path": model.name,
        "src": "test.0",
        "output": "output",
        "compute_dtype": dtype,
        "beam_size": system.settings.decoding.beam_size,
        "batch_size": batch_size,
        "report_time": True,
        "transforms": [],
    }
    (folder / "predict.yaml").write_text(yaml.safe_dump(config))
    log = run_eole([eole, "predict", "-config", "predict.yaml"], folder)
    seconds = sum(map(float, re.findall(r"(?:Step 0 time|time including all) \(s\): ([\d.]+)", log)))
    lines = (folder / "output").read_text().splitlines()
    return [line.replace(" ", "").replace("▁", " ").strip() for line in lines], seconds


def run_eole(command, folder):
    result = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode:
        raise SystemExit(result.stdout[-3000:])
    return result.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--eole", type=Path, required=True)
    parser.add_argument("--eole-batch", type=int, default=64, help="sentences in a batch of its beam search")
    parser.add_argument("--steps", type=int, default=40, help=f"a multiple of {WARM_UP_STEPS}")
    arguments, overrides = parser.parse_known_args()
    eole = arguments.eole.absolute()
    pipeline, held_out = plan(compose_config(*SHARED_SETTINGS, *overrides))
    (fitted,) = pipeline.systems.values()
    system, train = fitted.system, fitted.make_task().train
    source = list(pipeline.view(held_out.references[pipeline.languages["source"]][0], "source.original"))

    target = pipeline.view(held_out.references[pipeline.languages["target"]][0], "target.original")
    references = [[" ".join(line.tokens()) for line in target]]

    def speed(lines, seconds):
        units = sum(len(system.splitters[1].split(token)) for line in lines for token in line.split())
        return (units + len(lines)) / seconds

    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pairs = write_data(system, train, source, folder)
        for dtype, precision in PRECISIONS.items():
            theirs = eole_training_speed(eole, system, dtype, arguments.steps, pairs, folder)
            ours = our_training_speed(fitted, precision, arguments.steps, folder)
            rows.append(["training", dtype, theirs, ours, ours / theirs, None, None])
            their_lines, their_seconds = eole_translations(eole, system, dtype, arguments.eole_batch, folder)
            our_lines, our_seconds = our_translations(system, precision, source)
            theirs, ours = speed(their_lines, their_seconds), speed(our_lines, our_seconds)
            bleus = [corpus_bleu(lines, references, force=True).score for lines in (their_lines, our_lines)]
            rows.append(["beam search", dtype, theirs, ours, ours / theirs, *bleus])
    headers = ["target tokens/s", "precision", "eole", "ours", "ratio", "eole's BLEU", "our BLEU"]
    print(tabulate(sorted(rows), headers, floatfmt=("", "", ",.0f", ",.0f", ".1f", ".2f", ".2f")))


if __name__ == "__main__":
    main()
