"""Dividing the lines of a text into its talks."""

from collections.abc import Iterable
from typing import TypeVar

_Line = TypeVar("_Line")

ONLY_TALK = ""
"""The name of a text that is not divided into talks."""


def group_lines(lines: Iterable[_Line], documents: Iterable[str] | None) -> dict[str, list[_Line]]:
    """`documents` names the talk of each line. Without it, all lines are one talk."""
    if documents is None:
        return {ONLY_TALK: list(lines)}
    talks: dict[str, list[_Line]] = {}
    for line, name in zip(lines, documents, strict=True):
        talks.setdefault(name, []).append(line)
    return talks
