"""How `punctuate` and `translate` read their files."""

import argparse
import codecs
import io
import os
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
from punct_lightning.runtime.feed import Feed
from punct_lightning.runtime.settled import Settled

STANDARD = "-"
MAX_DOCUMENT_CHARACTERS = 250_000_000
"""For the formats that are read whole. Plain text has no limit."""

# The first piece is small, so that output starts early. Later ones are large enough to hide their overhead.
_FIRST_PIECE_BYTES = 1 << 12
_PIECE_BYTES = 1 << 18
_BYTE_ORDER_MARK = "\ufeff"


def add_transcript_arguments(parser: argparse.ArgumentParser) -> None:
    """Those that both commands take."""
    parser.add_argument("files", nargs="*", metavar="FILE", help="standard input if there is none, or for -")
    parser.add_argument("-o", "--output", metavar="PATH", help="a file, or a folder for several files")
    parser.add_argument(
        "--format",
        choices=[TEXT, *DOCUMENTS],
        help="of the input (default: by its suffix, or else its content)",
    )
    parser.add_argument(
        "--replace", action="store_true", help="replace existing marks instead of keeping them"
    )
    parser.add_argument(
        "--separate-lines", action="store_true", help="take each line for a transcript of its own"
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
        if name == STANDARD and sys.stdin is None:
            raise InputError("standard input is closed; name a file")
        file = sys.stdin.buffer if name == STANDARD else stack.enter_context(Path(name).open("rb"))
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
            document = DOCUMENTS[kind](text, origin) if text.strip() else None
            del text  # or it would stay in memory for as long as the document
            yield Input(document, [], mark)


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
