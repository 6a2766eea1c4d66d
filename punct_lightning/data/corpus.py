"""A corpus's training and dev text: cleaned, tokenized and truecased once, then mapped from disk."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from itertools import chain, compress, groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.mixing import Mix
from punct_lightning.errors import InputError
from punct_lightning.store.keys import code_revision, file_digest
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_lines, read_rows
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.truecaser import Truecaser

SPLITS = ("train", "dev")

_UNMIXED = Mix()


@dataclass(frozen=True)
class Side:
    """A corpus's text in one language."""

    train: PackedText
    dev: PackedText
    truecaser: Truecaser

    @property
    def fingerprint(self) -> list[str]:
        return [self.train.digest, self.dev.digest]


@dataclass(frozen=True)
class Corpus:
    sides: dict[str, Side]
    documents: dict[str, Integers]
    """For each split: the first line of each document, and then the number of lines."""
    summary: dict[str, dict[str, int]]
    """For each split: lines, source words, documents, and the lines dropped as empty or as too long."""


class _Part(NamedTuple):
    """Files that match line by line: one for each language, and perhaps one that names documents."""

    paths: list[Path]
    copies: Callable[[str], int]
    """How often a document of this name is used."""


def prepare_corpus(
    folder: CorpusFolder, languages: Sequence[str], max_words: int | None, store: Store, mix: Mix = _UNMIXED
) -> Corpus:
    """`max_words` cleans the training set: a pair with a longer side is dropped."""

    def part(origin: CorpusFolder, split: str, copies: Callable[[str], int]) -> _Part:
        return _Part([*(origin.text(split, code) for code in languages), *origin.documents(split)], copies)

    def own_copies(document: str) -> int:
        return mix.in_domain_copies if mix.is_in_domain(document) else mix.general_copies

    general = (part(CorpusFolder(path), "train", lambda _: mix.general_copies) for path in mix.general_dirs)
    parts = {
        "train": [part(folder, "train", own_copies), *general],
        "dev": [part(folder, "dev", lambda _: 1)],
    }
    description = {
        "files": {split: [list(map(file_digest, paths)) for paths, _ in parts[split]] for split in SPLITS},
        "languages": list(languages),
        "max_words": max_words,
        "mix": mix.model_dump(mode="json", exclude={"general_dirs"}),
        "code": [code_revision(__name__), version("sacremoses")],
    }

    def prepare(entry: Path) -> None:
        if mix.in_domain and not any(
            map(mix.is_in_domain, chain(*map(read_lines, folder.documents("train"))))
        ):
            raise InputError(f"data.mix.in_domain matches no name in {folder.path / 'train.docs'}")
        _prepare(parts, languages, max_words, entry)

    entry = store.get("corpora", description, prepare)
    sides = {
        language: Side(
            PackedText.load(entry / f"train.{language}"),
            PackedText.load(entry / f"dev.{language}"),
            Truecaser.load(entry / f"truecaser.{language}.json"),
        )
        for language in languages
    }
    documents = {split: np.load(entry / f"{split}.documents.npy") for split in SPLITS}
    return Corpus(sides, documents, json.loads((entry / "summary.json").read_bytes()))


def _prepare(
    parts: dict[str, list[_Part]], languages: Sequence[str], max_words: int | None, entry: Path
) -> None:
    summary = {}
    truecasers: dict[str, Truecaser] = {}
    for split in SPLITS:
        choose = partial(
            _choose_rows, sides=len(languages), max_words=max_words if split == "train" else None
        )
        choices = list(map(choose, parts[split]))
        lengths, copies = np.concatenate([choice.documents for choice in choices]).T
        documents = Ragged.from_lengths(np.arange(lengths.sum()), lengths).take(
            np.concatenate([np.flatnonzero(copies > copy) for copy in range(copies.max())])
        )
        np.save(entry / f"{split}.documents.npy", documents.offsets)
        counts = {
            "lines": len(documents.values),
            "documents": len(documents),
            **{
                fate: sum(choice.fates[fate] for choice in choices)
                for fate in ("dropped_empty", "dropped_long")
            },
        }
        for side, language in enumerate(languages):
            paths = [part.paths[side] for part in parts[split]]
            lines = chain.from_iterable(map(_Choice.lines, choices, paths))
            shown = tqdm(lines, paths[0].name, int(lengths.sum()), unit=" lines", delay=2, disable=None)
            text = PackedText.from_tokens(map(tokenizer_for(language).tokens, shown))
            if split == "train":
                truecasers[language] = Truecaser.learn(text)
                truecasers[language].save(entry / f"truecaser.{language}.json")
            text = truecasers[language](text)
            if copies.max() > 1:
                text = PackedText(text.types, text.lines.take(documents.values))
            text.save(entry / f"{split}.{language}")
            counts.setdefault("words", text.word_count())
        summary[split] = counts
    (entry / "summary.json").write_text(json.dumps(summary))


class _Choice(NamedTuple):
    kept: list[bool]
    documents: Integers
    """Shape (documents, 2): how many of its lines are kept, and how many copies are made."""
    fates: Counter[str]

    def lines(self, path: Path) -> Iterator[str]:
        return compress(read_lines(path), self.kept)


def _choose_rows(part: _Part, sides: int, max_words: int | None) -> _Choice:
    """Check that the files match, and decide which rows stay."""
    kept, documents = [], []
    fates: Counter[str] = Counter()
    for name, rows in groupby(read_rows(part.paths), lambda row: "".join(row[sides:])):
        copies, kept_before = part.copies(name), fates["kept"]
        for row in rows:
            if not all(row[:sides]):
                fate = "dropped_empty"
            elif max_words and any(len(line.split()) > max_words for line in row[:sides]):
                fate = "dropped_long"
            else:
                fate = "kept" if copies else "unused"
            fates[fate] += 1
            kept.append(fate == "kept")
        if fates["kept"] > kept_before:
            documents.append((fates["kept"] - kept_before, copies))
    if not fates["kept"] + fates["unused"]:
        raise InputError(f"{part.paths[0]}: no line is left once empty and overlong ones are dropped")
    return _Choice(kept, np.array(documents, np.int64).reshape(-1, 2), fates)
