"""Texts and training tasks of any size, made from the corpus at hand."""

import random
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.bench import Bench
from punct_lightning.data.folder import CorpusFolder
from punct_lightning.system.base import Pairs, Task
from punct_lightning.text.files import read_columns, read_lines
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Ragged
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.truecaser import Truecaser

SPLITS = ("train", "dev", "test")


def corpus_file(bench: Bench, split: str, language: str) -> Path:
    return CorpusFolder(bench.options.corpus).text(split, language)


def repeated(items: Iterable[str], count: float) -> list[str]:
    return list(islice(cycle(items), ceil(count)))


def damaged(lines: Sequence[str], rate: float, drops_words: bool = True) -> list[str]:
    """Like a system's output: with marks lost and added, and perhaps words lost."""
    draw = random.Random(rate).random

    def damage(line: str) -> str:
        words = [word for word in line.split() if not drops_words or draw() > rate]
        words = [word.rstrip(",.?") if draw() < rate else word for word in words]
        return " ".join(word + "," * (draw() < rate / 8) for word in words)

    return list(map(damage, lines))


def translation_and_reference(bench: Bench) -> list[list[str]]:
    reference = corpus_file(bench, "test", bench.options.languages[1])
    if bench.options.translation:
        return read_columns([bench.options.translation, reference])
    lines = list(read_lines(reference))
    return [damaged(lines, 0.3), lines]


class Corpus(NamedTuple):
    """Tokenized and truecased once, so that a measured process only maps its arrays."""

    folder: Path
    languages: tuple[str, str]
    """The same one twice for a punctuator."""

    @classmethod
    def of(cls, bench: Bench, translates: bool) -> "Corpus":
        source, target = bench.options.languages

        def pack(folder: Path) -> None:
            for language in source, target:
                columns = (read_lines(corpus_file(bench, split, language)) for split in SPLITS)
                texts = [
                    PackedText.from_tokens(map(tokenizer_for(language).tokens, each)) for each in columns
                ]
                truecase = Truecaser.learn(texts[0])
                for split, text in zip(SPLITS, map(truecase, texts), strict=True):
                    for view in "original", "stripped", "listed":
                        text.view(view, MarkSet.parse()).save(folder / f"{split}.{language}.{view}")

        return cls(bench.kept("packed", pack), (source, target if translates else source))

    @property
    def translates(self) -> bool:
        return self.languages[0] != self.languages[1]

    def pairs(self, split: str, size: float = 1, most_lines: int | None = None) -> Pairs:
        views = ("original", "original") if self.translates else ("stripped", "listed")
        names = (f"{split}.{language}.{view}" for language, view in zip(self.languages, views, strict=True))
        return Pairs(*(_resized(PackedText.load(self.folder / name), size, most_lines) for name in names))

    def task(self, size: float, dev_lines: int) -> Task:
        return Task(self.pairs("train", size), self.pairs("dev", min(size, 1), dev_lines), *self.languages)


def _resized(text: PackedText, size: float, most_lines: int | None) -> PackedText:
    """Each further copy has words of its own, which makes more n-grams than real text of that size has."""
    copies, types, values = ceil(size), text.types, text.lines.values
    if copies > 1:
        is_word = text.type_mask(str.isalpha)[values]
        values = np.concatenate([values + is_word * np.int32(copy * len(types)) for copy in range(copies)])
        types = [*types, *(f"{token}{copy}q" for copy in range(1, copies) for token in types)]
    lines = Ragged.from_lengths(values, np.tile(text.lines.lengths, copies))
    return PackedText(types, lines.between(0, min(ceil(size * len(text)), most_lines or len(lines))))
