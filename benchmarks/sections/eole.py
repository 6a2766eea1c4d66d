"""seq2seq training and beam search, beside eole.

Both tools get the same network, units, optimiser and batches of 64 sentences. For beam search eole is given
our trained weights, so both do the same work. Loading is not timed.
"""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
import yaml
from sacrebleu import corpus_bleu

from benchmarks.bench import Bench, timed
from benchmarks.inputs import Corpus
from benchmarks.systems import WARM_UP_STEPS, Choice, fit_briefly
from benchmarks.table import Row
from punct_lightning.api.loading import load_system
from punct_lightning.data.vocabulary import SPECIAL_SYMBOLS
from punct_lightning.neural.seq2seq import Seq2Seq
from punct_lightning.system.base import Conditions, Pairs
from punct_lightning.text.files import write_lines
from punct_lightning.text.transcript import Transcript

PRECISIONS = {"fp32": "32-true", "bf16": "bf16-mixed"}
BATCH_SENTENCES = 64
NETWORKS = {
    "default": ["translator=seq2seq", "translator.encoder_layers=1", "translator.training.epochs=3"],
    "paper": [
        "translator=seq2seq_paper_adam",
        "translator.training.learning_rate=0.001",
        "translator.training.epochs=1",
    ],
}
# The network, its precision, the timed steps (a multiple of WARM_UP_STEPS), and the split that is translated.
CASES = [("default", "fp32", 20, "test"), ("default", "bf16", 20, "test"), ("paper", "bf16", 15, "dev")]
# What eole cannot express, or expresses differently.
SHARED_SETTINGS = [
    "strategy=upper",
    "corpus_size=small",
    "translator.lexical_shortcut=false",
    "translator.alignment_model=false",
    "translator.embedding_dropout=0",
    "translator.training.batch_unit=rows",
    f"translator.training.batch_size={BATCH_SENTENCES}",
    "translator.decoding.length_penalty=1",
]
# eole's special symbols, and the row of our embeddings that each one takes.
EOLE_SPECIALS = {"<unk>": 1, "<blank>": 0, "<s>": 2, "</s>": 2}


def seq2seq(bench: Bench) -> Iterator[Row]:
    """In target tokens a second."""
    corpus, size, folder = Corpus.of(bench, translates=True), min(bench.usual_size, 1), bench.scratch
    for network, dtype, steps, split in CASES:
        test = corpus.pairs(split, size)
        references = [[" ".join(line.tokens()) for line in test.target]]
        choice = Choice.of(*NETWORKS[network], *SHARED_SETTINGS)
        saved = bench.kept(
            f"seq2seq-{network}-{size:g}",
            lambda kept, choice=choice: bench.call(_fit, choice, corpus, size, folder, kept),
        )
        system, case = load_system(saved), {"network": network, "precision": dtype}

        ours = bench.call(_our_training, choice, corpus, size, steps, dtype, folder / f"{network}-{dtype}")
        row = {**case, "step": "training", "tokens a second": ours.output, "MB": ours.megabytes}
        if eole := bench.options.eole:
            pairs = _write_data(system, corpus.pairs("train", size), list(test.source), folder)
            _configure_training(system, dtype, steps, pairs, folder)
            theirs = bench.run(["sh", "-c", f"{eole} train -config train.yaml 2>&1"])
            row |= _peer(_logged_training_speed(theirs.output), theirs.megabytes, ours.output)
        yield row

        ours = bench.call(_our_translations, saved, dtype, list(test.source))
        seconds, lines = ours.output
        speed = _tokens(system, lines) / seconds
        row = {**case, "step": "beam search", "tokens a second": speed, "MB": ours.megabytes}
        scores = [corpus_bleu(lines, references, force=True).score]
        if eole:
            _configure_search(system, dtype, folder)
            theirs = bench.run(["sh", "-c", f"{eole} predict -config predict.yaml 2>&1"])
            times = re.findall(r"(?:Step 0 time|time including all) \(s\): ([\d.]+)", theirs.output)
            units = (folder / "output").read_text(encoding="utf-8").splitlines()
            lines = [line.replace(" ", "").replace("▁", " ").strip() for line in units]
            row |= _peer(_tokens(system, lines) / sum(map(float, times)), theirs.megabytes, speed)
            scores.append(corpus_bleu(lines, references, force=True).score)
        yield row | {"BLEU, and the peer's": ", ".join(f"{score:.1f}" for score in scores)}


def _peer(speed: float, megabytes: float, our_speed: float) -> Row:
    return {"peer's tokens": speed, "peer's MB": megabytes, "ratio": our_speed / speed}


def _tokens(system: Seq2Seq, lines: Sequence[str]) -> int:
    return len(lines) + sum(len(system.splitters[1].split(token)) for line in lines for token in line.split())


def _fit(choice: Choice, corpus: Corpus, size: float, scratch: Path, kept: Path) -> None:
    choice.fit(corpus.task(size, BATCH_SENTENCES), scratch / kept.name).save(kept)


def _our_training(choice: Choice, corpus: Corpus, size: float, steps: int, dtype: str, folder: Path) -> float:
    def target_tokens(_: object, batch: Sequence[torch.Tensor]) -> int:
        return int(batch[1].count_nonzero())

    task = corpus.task(size, BATCH_SENTENCES)
    return fit_briefly(
        choice, task, folder, steps, target_tokens, accelerator="cpu", precision=PRECISIONS[dtype]
    )[1]


def _our_translations(saved: Path, dtype: str, source: Sequence[Transcript]) -> tuple[float, list[str]]:
    system = load_system(saved, Conditions(1, {"accelerator": "cpu", "precision": PRECISIONS[dtype]}))
    seconds, outputs = timed(system.predict, source)
    return seconds, [" ".join(output.tokens()) for output in outputs]


def _units(system: Seq2Seq, side: int, transcript: Transcript) -> list[str]:
    split = system.splitters[side].split
    return [unit.replace(" ", "▁") for token in transcript.tokens() for unit in split(token)]


def _write_data(system: Seq2Seq, train: Pairs, source: Sequence[Transcript], folder: Path) -> int:
    """Returns the number of training pairs."""
    pairs = [
        (_units(system, 0, a), _units(system, 1, b)) for a, b in zip(train.source, train.target, strict=True)
    ]
    pairs = [pair for pair in pairs if max(map(len, pair)) <= system.settings.max_length]
    # eole adds no closing symbol to the source, so ours is written out.
    files = {
        "train.0": ([*units, "</s>"] for units, _ in pairs),
        "train.1": (units for _, units in pairs),
        "test.0": ([*_units(system, 0, line), "</s>"] for line in source),
    }
    for side, vocabulary in enumerate(system.vocabularies):
        files[f"vocabulary.{side}"] = [
            [unit.replace(" ", "▁")] for unit in vocabulary.symbols[len(SPECIAL_SYMBOLS) :]
        ]
    for name, lines in files.items():
        write_lines(folder / name, map(" ".join, lines))
    return len(pairs)


def _configure_training(system: Seq2Seq, dtype: str, steps: int, pairs: int, folder: Path) -> None:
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
            "model_path": "model",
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
    shutil.rmtree(folder / "model", ignore_errors=True)
    (folder / "train.yaml").write_text(yaml.safe_dump(config))


def _logged_training_speed(log: str) -> float:
    reports = re.findall(r"bsz: *\d+/ *(\d+)/.*?/ *(\d+) tok/s", log)[1:]
    return sum(int(tokens) for tokens, _ in reports) / sum(
        int(tokens) / int(speed) for tokens, speed in reports
    )


def _eole_weights(system: Seq2Seq) -> dict[str, torch.Tensor]:
    def rows(values: torch.Tensor) -> torch.Tensor:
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


def _configure_search(system: Seq2Seq, dtype: str, folder: Path) -> None:
    from safetensors.torch import save_file

    model = folder / "model"
    assert json.loads((model / "vocab.json").read_text())["tgt"][:4] == list(EOLE_SPECIALS)
    save_file(_eole_weights(system), model / "model.00.safetensors")
    config = {
        "model_path": model.name,
        "src": "test.0",
        "output": "output",
        "compute_dtype": dtype,
        "beam_size": system.settings.decoding.beam_size,
        "batch_size": BATCH_SENTENCES,
        "report_time": True,
        "transforms": [],
    }
    (folder / "predict.yaml").write_text(yaml.safe_dump(config))
