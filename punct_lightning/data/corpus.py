"""A corpus's training and dev text: cleaned, tokenized and truecased once, then mapped from disk."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from itertools import compress
from pathlib import Path

import numpy as np
from tqdm import tqdm

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.errors import InputError
from punct_lightning.store.keys import code_revision, file_digest
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_lines, read_rows
from punct_lightning.text.marks import is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.truecaser import Truecaser

SPLITS = ("train", "dev")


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
    summary: dict[str, dict[str, int]]
    """For each split: lines, source words, documents, and the lines dropped as empty or as too long."""


def prepare_corpus(
    folder: CorpusFolder, languages: Sequence[str], max_words: int | None, store: Store
) -> Corpus:
    """`max_words` cleans the training set: a pair with a longer side is dropped."""
    files = {
        split: [*(folder.text(split, language) for language in languages), *folder.documents(split)]
        for split in SPLITS
    }
    description = {
        "files": {split: [file_digest(path) for path in paths] for split, paths in files.items()},
        "languages": list(languages),
        "max_words": max_words,
        "code": [code_revision(__name__), version("sacremoses")],
    }
    entry = store.get("corpora", description, partial(_prepare, files, languages, max_words))
    summary = json.loads((entry / "summary.json").read_bytes())
    sides = {
        language: Side(
            PackedText.load(entry / f"train.{language}"),
            PackedText.load(entry / f"dev.{language}"),
            Truecaser.load(entry / f"truecaser.{language}.json"),
        )
        for language in languages
    }
    return Corpus(sides, summary)


def _prepare(
    files: dict[str, list[Path]], languages: Sequence[str], max_words: int | None, entry: Path
) -> None:
    summary = {}
    truecasers: dict[str, Truecaser] = {}
    for split, paths in files.items():
        kept, counts = _choose_rows(paths, len(languages), max_words if split == "train" else None)
        for language, path in zip(languages, paths, strict=False):
            lines = compress(read_lines(path), kept)
            shown = tqdm(lines, desc=path.name, total=counts["lines"], unit=" lines", delay=2, disable=None)
            text = PackedText.from_tokens(map(tokenizer_for(language).tokens, shown))
            if split == "train":
                truecasers[language] = Truecaser.learn(text)
                truecasers[language].save(entry / f"truecaser.{language}.json")
            truecasers[language](text).save(entry / f"{split}.{language}")
            counts.setdefault("words", int(np.count_nonzero(~text.type_mask(is_sign)[text.lines.values])))
        summary[split] = counts
    (entry / "summary.json").write_text(json.dumps(summary))


def _choose_rows(paths: list[Path], sides: int, max_words: int | None) -> tuple[list[bool], dict[str, int]]:
    """Check that the files match, and decide which rows stay. A file past the sides names documents."""
    kept = []
    counts = Counter(dict.fromkeys(["lines", "documents", "dropped_empty", "dropped_long"], 0))
    document = None
    for row in read_rows(paths):
        if not all(row[:sides]):
            fate = "dropped_empty"
        elif max_words and any(len(line.split()) > max_words for line in row[:sides]):
            fate = "dropped_long"
        else:
            fate = "lines"
            counts["documents"] += row[sides:] != document
            document = row[sides:]
        counts[fate] += 1
        kept.append(fate == "lines")
    if not counts["lines"]:
        raise InputError(f"{paths[0]}: no line is left once empty and overlong ones are dropped")
    return kept, dict(counts)
