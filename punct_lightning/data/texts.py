"""A corpus in one language, mixed from files of running text or of IWSLT word labels."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PositiveFloat, PositiveInt

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.sources import CorpusSource
from punct_lightning.errors import InputError
from punct_lightning.settings import Settings, UserPath
from punct_lightning.store.keys import code_revision, file_digest
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_lines, write_lines
from punct_lightning.text.marks import is_sign
from punct_lightning.text.tokenizer import Tokenizer, tokenizer_for
from punct_lightning.text.word_labels import holds_labels, join_clitics, parse_word_labels

# A share of a file is taken in blocks of this many lines, so that sentences keep their neighbours.
_BLOCK_LINES = 100


class Part(Settings):
    file: UserPath
    repeat: PositiveFloat = 1
    shuffle: bool = False


def _as_part(value: Any) -> Any:
    return value if isinstance(value, dict) else {"file": value}


class Texts(CorpusSource):
    target: None
    dir: UserPath
    train: Annotated[list[Annotated[Part, BeforeValidator(_as_part)]], Field(min_length=1)]
    dev: UserPath | None
    test: UserPath | None
    held_out_lines: PositiveInt

    def locate(self, store: Store) -> CorpusFolder:
        description = {
            "train": [[*self._identity(part.file), part.repeat, part.shuffle] for part in self.train],
            "held_out": [
                self._identity(file) if file else self.held_out_lines for file in (self.dev, self.test)
            ],
            "language": self.source,
            "code": code_revision(__name__),
        }
        return CorpusFolder(store.get("corpora", description, self._write))

    def _identity(self, file: Path) -> list[Any]:
        return [file_digest(self.dir / file), holds_labels(file)]

    def _write(self, folder: Path) -> None:
        given = {"dev": self.dev, "test": self.test}
        splits = {split: self._sentences(file) if file else [] for split, file in given.items()}
        splits["train"] = []
        draw = random.Random(0)
        for part in self.train:
            lines = self._sentences(part.file)
            if part.shuffle:
                draw.shuffle(lines)
            for split in (split for split, file in given.items() if not file):
                if len(lines) <= self.held_out_lines:
                    raise InputError(
                        f"{self.dir / part.file}: too short to give {self.held_out_lines} lines to {split}; "
                        f"set data.{split} or lower data.held_out_lines"
                    )
                splits[split] += lines[-self.held_out_lines :]
                del lines[-self.held_out_lines :]
            splits["train"] += _repeated(lines, part.repeat, draw)
        tokenizer = tokenizer_for(self.source)
        # Output never shows that second dot, so a reference that had it could not be matched.
        splits["train"] = [_with_own_stop(line, tokenizer) for line in splits["train"]]
        for split, lines in splits.items():
            write_lines(folder / f"{split}.{self.source}", lines)

    def _sentences(self, file: Path) -> list[str]:
        path = self.dir / file
        return _labelled_sentences(path) if holds_labels(path) else list(filter(None, read_lines(path)))


def _with_own_stop(sentence: str, tokenizer: Tokenizer) -> str:
    """In `the U.S.` one dot does two jobs, and the word keeps it. A tagger must learn of the other too."""
    is_shared = sentence.endswith(".") and not is_sign(tokenizer.tokens(sentence.rsplit(maxsplit=1)[-1])[-1])
    return f"{sentence} ." if is_shared else sentence


def _labelled_sentences(path: Path) -> list[str]:
    tokens, marks = parse_word_labels(read_lines(path), path)
    sentences: list[list[str]] = [[]]
    for word, last_token in zip(*join_clitics(tokens), strict=True):
        sentences[-1].append(word + marks[last_token])
        if marks[last_token] in (".", "?"):
            sentences.append([])
    return [" ".join(words) for words in sentences if words]


def _repeated(lines: list[str], times: float, draw: random.Random) -> Iterator[str]:
    for _ in range(int(times)):
        yield from lines
    starts = range(0, len(lines), _BLOCK_LINES)
    for start in sorted(draw.sample(starts, round(times % 1 * len(starts)))):
        yield from lines[start : start + _BLOCK_LINES]
