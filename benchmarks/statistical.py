"""The language model beside KenLM's lmplz, and the time and memory of a system as its corpus grows.

    python benchmarks/statistical.py lm TEXT --lang en --lmplz PATH
    python benchmarks/statistical.py scale FOLDER --source nl --target en --system pbsmt --copies 10

Each copy of the corpus spells its words differently, so that vocabulary and n-grams
grow in step with the text: real text needs less memory.
"""

import argparse
import resource
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from unittest.mock import patch

import numpy as np

from punct_lightning.data.vocabulary import Vocabulary
from punct_lightning.experiment.config import compose_config, target_and_values
from punct_lightning.statistical.grammar.word_alignment import Links, align_by_sampling
from punct_lightning.statistical.lm.arpa import read_arpa, write_arpa
from punct_lightning.statistical.lm.kneser_ney import estimate
from punct_lightning.statistical.lm.model import NgramModel
from punct_lightning.system.base import Conditions, Pairs, System, Task
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Ragged
from punct_lightning.text.tokenizer import tokenizer_for


@contextmanager
def measured(step: str, who: int = resource.RUSAGE_SELF) -> Iterator[None]:
    started = time.perf_counter()
    yield
    peak = resource.getrusage(who).ru_maxrss / 2**20
    print(f"{step:28} {time.perf_counter() - started:7.1f} s   peak so far {peak:5.2f} GiB", flush=True)


def estimate_from_file(path: Path, order: int) -> tuple[NgramModel, Vocabulary]:
    text = PackedText.from_tokens(line.split() for line in read_lines(path))
    vocabulary = Vocabulary(text.types)
    words = np.array(vocabulary.ids(text.types), dtype=np.int32)[text.lines.values]
    return estimate(Ragged(words, text.lines.offsets), len(vocabulary), order), vocabulary


def compare_with_lmplz(arguments: argparse.Namespace, folder: Path) -> None:
    tokens, theirs = folder / "tokens.txt", folder / "lmplz.arpa"
    tokenize = tokenizer_for(arguments.lang).tokens
    with tokens.open("w", encoding="utf-8") as file:
        file.writelines(" ".join(tokenize(line)) + "\n" for line in read_lines(arguments.text))
    command = [arguments.lmplz, "-o", str(arguments.order), "-S", "1G", "--text", tokens, "--arpa", theirs]
    with measured("lmplz, text to ARPA", resource.RUSAGE_CHILDREN):
        subprocess.run(command, check=True, capture_output=True)
    # Loads the compiled code.
    write_arpa(estimate(Ragged.from_rows([[3]]), 4, 2), Vocabulary(["word"]), folder / "ours.arpa")
    with measured("ours, text to usable model"):
        model, vocabulary = estimate_from_file(tokens, arguments.order)
    with measured("ours, model to ARPA"):
        write_arpa(model, vocabulary, folder / "ours.arpa")

    # Both number their words in the order in which the text brings them, so the n-grams line up.
    peer, _ = read_arpa(theirs)
    if not all(np.array_equal(model.ngrams[field], peer.ngrams[field]) for field in ("context", "word")):
        raise SystemExit("the two models have different n-grams")
    for field in "log_probability", "backoff":
        difference = np.abs(model.ngrams[field] - peer.ngrams[field])[1:].max() / np.log(10)
        print(
            f"largest difference in log10 over {len(model.ngrams) - 1:,} n-grams, {field}: {difference:.1e}"
        )


def read_copies(path: Path, copies: int) -> PackedText:
    lines = [tokenizer_for(path.suffix[1:]).tokens(line) for line in read_lines(path)]
    return PackedText.from_tokens(
        [f"{token}{copy}" if copy and token.isalpha() else token for token in line]
        for copy in range(copies)
        for line in lines
    )


def read_pairs(arguments: argparse.Namespace, split: str, copies: int) -> Pairs:
    source = read_copies(arguments.folder / f"{split}.{arguments.source}", copies)
    if arguments.target:
        return Pairs(source, read_copies(arguments.folder / f"{split}.{arguments.target}", copies))
    return Pairs(source.view("stripped", MarkSet.parse()), source.view("listed", MarkSet.parse()))


def aligning_one_copy(copies: int, wanted: bool) -> AbstractContextManager[object]:
    """The copies would align alike, and the aligner's memory is that of one shard at any size."""

    def align(source: Ragged, target: Ragged, *rest: object) -> Links:
        firsts = [side.between(0, len(side) // copies) for side in (source, target)]
        links = align_by_sampling(*firsts, *rest)
        shifts = (len(side.values) * np.arange(copies)[:, None] for side in firsts)
        return Links(*((places + shift).ravel() for places, shift in zip(links, shifts, strict=True)))

    return (
        patch("punct_lightning.statistical.log_linear.align_by_sampling", align) if wanted else nullcontext()
    )


def measure_scale(arguments: argparse.Namespace, folder: Path) -> None:
    languages = arguments.source, arguments.target or arguments.source
    train, dev = read_pairs(arguments, "train", arguments.copies), read_pairs(arguments, "dev", 1)
    print(f"{len(train.source.lines.values):,} source tokens")
    group = "translator" if arguments.target else "model"
    config = compose_config(f"{group}={arguments.system}", f"{group}.tuning.iterations=0")
    system_class, values = target_and_values(config, group, System)
    settings, conditions = system_class.settings_type.checked(values), Conditions(seed=1, trainer={})
    with measured("training, without tuning"), aligning_one_copy(arguments.copies, arguments.align_once):
        system = system_class.fit(settings, Task(train, dev, *languages), conditions, folder)
        system.save(folder)
    del system
    print(f"{sum(path.stat().st_size for path in folder.iterdir()) / 2**20:.0f} MiB on disk")
    with measured(f"loading, decoding {len(dev.source)} lines"):
        system_class.load_state(settings, conditions, folder).predict(list(dev.source))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    lm = commands.add_parser("lm")
    lm.add_argument("text", type=Path)
    lm.add_argument("--lang", required=True)
    lm.add_argument("--lmplz", required=True)
    lm.add_argument("--order", type=int, default=5)
    lm.set_defaults(run=compare_with_lmplz)
    scale = commands.add_parser("scale")
    scale.add_argument("folder", type=Path)
    scale.add_argument("--source", required=True)
    scale.add_argument("--target", help="without it, the system is a punctuator")
    scale.add_argument("--system", default="pbsmt")
    scale.add_argument("--copies", type=int, default=1)
    scale.add_argument("--align-once", action="store_true", help="repeat the first copy's word alignment")
    scale.set_defaults(run=measure_scale)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        arguments.run(arguments, Path(folder))


if __name__ == "__main__":
    main()
