"""Splitting a file into lines in such a way that it can be put together again."""

import re
from itertools import chain

_LINE_END = re.compile(r"(\r*\n|\r)")


def split_lines(text: str) -> tuple[list[str], list[str]]:
    """The lines, and how each ends. Unlike `str.splitlines`, it takes no other character for a line end."""
    if "\r" not in text:
        lines = text.split("\n")
        return lines, ["\n"] * (len(lines) - 1) + [""]
    parts = _LINE_END.split(text)
    return parts[::2], [*parts[1::2], ""]


def join_lines(lines: list[str], endings: list[str]) -> str:
    return "".join(chain.from_iterable(zip(lines, endings, strict=True)))
