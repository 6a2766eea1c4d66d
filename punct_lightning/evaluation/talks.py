"""Output in a segmentation of its own, matched talk by talk with the references."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punct_lightning.errors import InputError

Talks = Mapping[str, Sequence[str]]
"""A system's lines, by the name of their talk."""


class Talk(NamedTuple):
    lines: Sequence[str]
    """The system's."""
    segments: Sequence[int]
    """Where the references have this talk: the numbers of their lines, from 0."""


def match_talks(talks: Talks, segments: Mapping[str, Sequence[int]], origin: str) -> list[Talk]:
    """`segments` holds the references' line numbers for each talk. The order of the talks is free."""
    for name in talks:
        if name not in segments:
            raise InputError(f"{origin} has a talk {name!r} that the references lack")
    for name in segments:
        if name not in talks:
            raise InputError(f"{origin} lacks the talk {name!r}; if it is empty, give it one empty line")
    return [Talk(talks[name], numbers) for name, numbers in segments.items()]
