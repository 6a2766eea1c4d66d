"""Output in a segmentation of its own, matched talk by talk with the references."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from punct_lightning.errors import InputError

_Line = TypeVar("_Line")

Talks = Mapping[str, Sequence[str]]
"""A system's lines, by the name of their talk."""

ONLY_TALK = ""
"""The name of a test set that is not divided into talks."""


class Talk(NamedTuple):
    lines: Sequence[str]
    """The system's."""
    segments: Sequence[int]
    """Where the references have this talk: the numbers of their lines, from 0."""


def group_lines(lines: Iterable[_Line], documents: Iterable[str] | None) -> dict[str, list[_Line]]:
    """`documents` names the talk of each line. Without it, all lines are one talk."""
    if documents is None:
        return {ONLY_TALK: list(lines)}
    talks: dict[str, list[_Line]] = {}
    for line, name in zip(lines, documents, strict=True):
        talks.setdefault(name, []).append(line)
    return talks


def match_talks(talks: Talks, segments: Mapping[str, Sequence[int]], origin: str) -> list[Talk]:
    """`segments` holds the references' line numbers for each talk. The order of the talks is free."""
    for name in talks:
        if name not in segments:
            raise InputError(f"{origin} has a talk {name!r} that the references lack")
    for name in segments:
        if name not in talks:
            raise InputError(f"{origin} lacks the talk {name!r}; if it is empty, give it one empty line")
    return [Talk(talks[name], numbers) for name, numbers in segments.items()]
