"""A statistical system on disk: one archive of plain arrays and one JSON file."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from punct_lightning.errors import InputError
from punct_lightning.statistical.compiled import Array
from punct_lightning.store.keys import file_digest

ARRAYS, TABLES = "arrays.npz", "tables.json"


def write_state(folder: Path, tables: Mapping[str, Any], **arrays: Any) -> None:
    (folder / TABLES).write_text(json.dumps(tables))
    np.savez(folder / ARRAYS, **arrays)


@contextmanager
def read_state(folder: Path) -> Iterator[tuple[dict[str, Any], Mapping[str, Array]]]:
    """Yields the tables and arrays. A failure to make sense of them in the block is the files' fault."""
    try:
        with (folder / ARRAYS).open("rb") as file:
            yield json.loads((folder / TABLES).read_bytes()), np.load(file)
    except MemoryError:
        raise
    # A flipped byte in the archive surfaces as any of a dozen errors of zipfile, tokenize and NumPy.
    except Exception as error:
        raise InputError(f"{folder}: {TABLES} or {ARRAYS} is damaged or not ours ({error!r})") from error


def require(condition: Any, claim: str) -> None:
    """Kernels do not check their indexes, so whatever is read from a file is checked before they see it."""
    if not np.all(condition):
        raise ValueError(f"expected {claim}")


def require_words(words: Any) -> list[str]:
    require(isinstance(words, list) and all(isinstance(word, str) and word for word in words), "words")
    return words


def text_digest(path: Path) -> str:
    """What stands for a file of the user's in a system's key."""
    try:
        return file_digest(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
