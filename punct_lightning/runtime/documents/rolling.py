"""Captions that roll up, as YouTube's and live television's do: a cue shows earlier lines again."""

import re
from collections.abc import Sequence
from itertools import pairwise

from punct_lightning.runtime.cutting import TAG

_TAG = re.compile(TAG)
_MAX_REPEATED_LINES = 3


def repeated_lines(lines: Sequence[str], cues: Sequence[Sequence[int]]) -> dict[int, int]:
    """For each line that is only shown again, the line where it was said. `cues` hold indexes of `lines`."""
    origins: dict[int, int] = {}
    repeating = rolling = 0
    for before, cue in pairwise(cues):
        said = [origins.get(index, index) for index in before]
        for count in range(min(len(said), len(cue), _MAX_REPEATED_LINES), 0, -1):
            pairs = dict(zip(cue[:count], said[-count:], strict=True))
            if all(shown_as(lines[copy], lines[first]) == lines[copy] for copy, first in pairs.items()):
                origins |= pairs
                repeating += 1
                rolling += count < len(cue)
                break
    # In other subtitles, a line that comes twice was said twice.
    return origins if rolling and repeating > len(cues) / 2 else {}


def shown_as(copy: str, line: str) -> str:
    """`line` in the place of `copy`, which may lack its tags and have other blanks around it."""
    text = line if _TAG.search(copy) else _TAG.sub("", line)
    return copy.replace(copy.strip(), text.strip(), 1)
