"""Reading and writing text files that hold one segment a line."""

import gzip
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from punct_lightning.errors import InputError

MAX_LINE_CHARACTERS = 20_000


def read_lines(path: Path, max_characters: int = MAX_LINE_CHARACTERS) -> Iterator[str]:
    """The lines of a plain or gzipped UTF-8 file, trimmed and with accents composed."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        # Only LF ends a line: corpora hold stray CR, NEL and U+2028 that would shift one side of a pair.
        with opener(path, "rt", encoding="utf-8-sig", newline="\n") as file:
            for number, line in enumerate(iter(lambda: file.readline(max_characters + 1), ""), 1):
                if number == 1 and "\n" not in line and "\r" in line.strip():
                    raise InputError(f"{path}: lines end in CR alone; save it with LF or CRLF line ends")
                if len(line.removesuffix("\n")) > max_characters:
                    raise InputError(
                        f"{path}: line {number} is longer than {max_characters:,} characters; "
                        "put one segment on each line"
                    )
                if "\0" in line:
                    raise UnicodeError
                # Joining files that Windows saved leaves byte order marks in the middle.
                yield unicodedata.normalize("NFC", line.lstrip("\ufeff").strip())
    except UnicodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: damaged gzip file ({error})") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_rows(paths: Sequence[Path]) -> Iterator[tuple[str, ...]]:
    """Line n of every file, for each n. Blank lines past the end of the shortest file are ignored."""
    readers = [read_lines(path) for path in paths]
    lengths = [0] * len(paths)
    without_text = set(range(len(paths)))
    has_surplus = False
    for row in zip_longest(*readers):
        for column, line in enumerate(row):
            lengths[column] += line is not None
        if without_text:
            without_text = {column for column in without_text if not row[column]}
        if None in row:
            has_surplus |= any(row)
        else:
            yield row
    if without_text:
        raise InputError(f"{paths[min(without_text)]}: the file is empty")
    if has_surplus:
        longest, shortest = lengths.index(max(lengths)), lengths.index(min(lengths))
        raise InputError(
            f"unequal line counts: {paths[longest]} has {lengths[longest]}, "
            f"{paths[shortest]} has {lengths[shortest]}"
        )


def read_columns(paths: Sequence[Path]) -> list[list[str]]:
    """The lines of each of several files that must match line by line."""
    return [list(column) for column in zip(*read_rows(paths), strict=True)]


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)
