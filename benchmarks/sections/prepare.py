"""Checking, tokenizing, truecasing and storing both sides of a corpus, beside sacremoses' tokenizer alone."""

import random
import shutil
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from math import ceil
from pathlib import Path

from benchmarks.bench import Bench, timed
from benchmarks.inputs import corpus_file, repeated
from benchmarks.table import Row, beside
from punct_lightning.data.corpus import prepare_corpus
from punct_lightning.data.folder import CorpusFolder
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_lines, write_lines

USUAL_PAIRS, PEER_LINES = 200_000, 10_000
# A real corpus keeps meeting new words. At this rate two million pairs hold half a million a side.
NEW_WORD_RATE = 0.01


def corpus(bench: Bench) -> Iterator[Row]:
    from sacremoses import MosesTokenizer

    languages = bench.options.languages
    lines = repeated(read_lines(corpus_file(bench, "train", languages[0])), bench.usual_size * PEER_LINES)
    tokenize = MosesTokenizer(languages[0]).tokenize
    theirs = len(lines) / timed(lambda: list(map(tokenize, lines)))[0]
    for size in bench.sizes:
        pairs = ceil(size * USUAL_PAIRS)

        def write(folder: Path, pairs: int = pairs) -> None:
            for language in languages:
                original = corpus_file(bench, "train", language)
                write_lines(folder / f"train.{language}", _with_new_words(original, pairs))
                shutil.copy(corpus_file(bench, "dev", language), folder)

        cost = bench.call(
            _prepare, bench.kept(f"pairs-{pairs}", write), languages, bench.scratch / str(pairs)
        )
        ours = 2 * pairs / cost.seconds
        rates = {"lines a second": ours, "peer's": theirs, "ratio": ours / theirs}
        yield {"pairs": pairs, **cost.output, **beside(cost), **rates}


def _with_new_words(original: Path, count: int) -> Iterator[str]:
    draw = random.Random(0)
    for line in islice(cycle(read_lines(original)), count):
        words = line.split()
        if draw.random() < NEW_WORD_RATE * len(words):
            place = draw.randrange(len(words))
            words[place] = words[place].strip(".,") + "".join(draw.choices("abcdefghiklmnoprstuvw", k=5))
        yield " ".join(words)


def _prepare(folder: Path, languages: Sequence[str], store: Path) -> Row:
    prepared = prepare_corpus(CorpusFolder(folder), languages, None, Store(store))
    distinct = len(prepared.sides[languages[0]].train.types)
    return {"source words": prepared.summary["train"]["words"], "distinct": distinct}
