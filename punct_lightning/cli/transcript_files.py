"""How `punctuate` and `translate` find, read and write their files."""

import argparse
import codecs
import io
import os
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import BinaryIO, cast

from punct_lightning.errors import InputError
from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.documents.detection import DOCUMENTS, TEXT, format_of
from punct_lightning.runtime.feed import Feed, Settled

STANDARD = "-"
MAX_DOCUMENT_CHARACTERS = 250_000_000
"""For the formats that are read whole. Plain text has no limit."""

# The first piece is small, so that output starts early. Later ones are large enough to hide their overhead.
_FIRST_PIECE_BYTES = 1 << 12
_PIECE_BYTES = 1 << 18
_BYTE_ORDER_MARK = "\ufeff"


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="standard input if there is none, or for -")
    parser.add_argument("-o", "--output", metavar="PATH", help="a file, or a folder for several files")
    parser.add_argument(
        "--format",
        choices=[TEXT, *DOCUMENTS],
        help="of the input (default: by its suffix, or else its content)",
    )


@dataclass(frozen=True)
class Input:
    """Either `document` is there, or `pieces` has plain text."""

    document: Document | None
    pieces: Iterable[str]
    byte_order_mark: str

    def speech(self, feed: Feed) -> Iterable[Settled]:
        """Its words, punctuated, without the file's own structure."""
        if self.document:
            return [self.document.spoken(self.document.punctuated(feed))]
        return feed.read(self.pieces)


@contextmanager
def opened(name: str, kind: str | None, is_live: bool = False) -> Iterator[Input]:
    origin = "standard input" if name == STANDARD else name
    with ExitStack() as stack:
        try:
            file = sys.stdin.buffer if name == STANDARD else stack.enter_context(Path(name).open("rb"))
        except OSError as error:
            raise InputError(f"{name}: {error.strerror}") from None
        if is_live and not file.seekable():
            stack.enter_context(_ended_by_interrupt(file))
        pieces = _decoded(cast(io.BufferedReader, file), origin, is_live)
        opening = next(pieces, "")
        mark = _BYTE_ORDER_MARK * opening.startswith(_BYTE_ORDER_MARK)
        opening = opening.removeprefix(mark)
        kind = kind or format_of(origin, opening, is_live)
        if kind == TEXT:
            yield Input(None, chain([opening], pieces), mark)
        elif is_live:
            raise InputError(f"{origin}: --stream reads plain text, and this is {kind}")
        else:
            text = _whole(chain([opening], pieces), origin)
            yield Input(DOCUMENTS[kind](text, origin) if text.strip() else None, [], mark)


@contextmanager
def _ended_by_interrupt(file: BinaryIO) -> Iterator[None]:
    """Ctrl-C is how live use ends, so the words that are held back must still be written."""
    interrupted = False

    def end_input(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        signal.signal(signal.SIGINT, previous)
        # Python tries the interrupted read again, and finds the end.
        os.dup2(os.open(os.devnull, os.O_RDONLY), file.fileno())

    previous = signal.signal(signal.SIGINT, end_input)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if interrupted:
        raise KeyboardInterrupt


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
        try:
            yield sys.stdout.buffer
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python must not try to flush at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise SystemExit(128 + signal.SIGPIPE) from None
    elif path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
    else:
        target = path.resolve()
        unfinished = target.with_name(f".{os.urandom(6).hex()}.part")
        try:
            with unfinished.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, unfinished)
                yield file
                os.fsync(file.fileno())
            unfinished.replace(target)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        finally:
            unfinished.unlink(missing_ok=True)


def _decoded(file: io.BufferedReader, origin: str, is_live: bool) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder("utf-8")()
    size, line = _FIRST_PIECE_BYTES, 1
    while True:
        data = file.read1(size) if is_live else file.read(size)
        try:
            piece = decoder.decode(data, final=not data)
            # UTF-16 without its byte order mark is valid UTF-8, but full of these.
            fault, cause = data.find(b"\0"), "holds a NUL byte"
        except UnicodeDecodeError as error:
            fault, cause = error.start, "is not UTF-8"
        if fault >= 0:
            line += data.count(b"\n", 0, fault)
            raise InputError(f"{origin}: line {line} {cause}; save it as UTF-8 text")
        if not data:
            return
        if piece:
            yield piece
        line += data.count(b"\n")
        size = size if is_live else min(size * 8, _PIECE_BYTES)


def _whole(pieces: Iterable[str], origin: str) -> str:
    kept, length = [], 0
    for piece in pieces:
        kept.append(piece)
        length += len(piece)
        if length > MAX_DOCUMENT_CHARACTERS:
            raise InputError(f"{origin}: longer than {MAX_DOCUMENT_CHARACTERS:,} characters; split it")
    return "".join(kept)
