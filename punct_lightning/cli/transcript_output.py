"""Where and how `punctuate` and `translate` write their results."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from punct_lightning.cli.shell import quiet_if_unread
from punct_lightning.cli.transcript_input import STANDARD
from punct_lightning.errors import InputError
from punct_lightning.formats import named_file


def destinations(names: list[str], output: str | None, suffix: str | None) -> list[Path | None]:
    """Where each input's result goes, with None for standard output. In a folder it gets `suffix`, if any."""
    if output in (None, STANDARD):
        return [None] * len(names)
    if not output:
        # An unset variable in a script. As a path it means this folder, where the inputs may be.
        raise InputError("-o is empty")
    folder = Path(output)
    if len(names) == 1 and not folder.is_dir() and not output.endswith(("/", os.sep)):
        return [folder]
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{output} is a file, and several results need a folder")
    if STANDARD in names:
        raise InputError(f"standard input has no name to be written under in {output}; give -o a file")
    paths = [folder / Path(name).name for name in names]
    paths = [path.with_suffix(suffix) if suffix else path for path in paths]
    inputs = {Path(name).resolve(): name for name in names}
    written: dict[Path, str] = {}
    for name, path in zip(names, paths, strict=True):
        if path in written:
            raise InputError(f"{written[path]} and {name} would both be written to {path}")
        if path.resolve() in inputs and (suffix or path.resolve() != Path(name).resolve()):
            raise InputError(f"the result of {name} would overwrite the input {path}")
        written[path] = name
    folder.mkdir(parents=True, exist_ok=True)
    return [*paths]


def write(texts: Iterable[str], path: Path | None, end_line: bool = False) -> None:
    """Each text as soon as it is there. `end_line` keeps the last line apart from another file's first."""
    last = "\n"
    with _writing(path) as file:
        for text in filter(None, texts):
            # Only JSON can hold half of a surrogate pair, and this spells it as JSON does.
            file.write(text.encode(errors="backslashreplace"))
            file.flush()
            last = text[-1]
        if end_line and last != "\n":
            file.write(b"\n")
            file.flush()


@contextmanager
def _writing(path: Path | None) -> Iterator[BinaryIO]:
    """A file appears whole or not at all."""
    if path is None:
        if sys.stdout is None:
            raise InputError("standard output is closed; name a file with -o")
        with quiet_if_unread():
            yield sys.stdout.buffer
    else:
        with named_file(path) as file:
            yield file
