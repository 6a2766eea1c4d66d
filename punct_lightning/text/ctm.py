"""NIST's CTM format: `recording channel start duration word [confidence …]` on each line."""

import math
import re
from pathlib import Path
from typing import NamedTuple

from punct_lightning.errors import InputError

_FIELDS = re.compile(r"\s*(\S+)\s+(\S+)\s+(\S+)\s+(\S+)\s+(\S+)")


class CtmWord(NamedTuple):
    recording: str
    channel: str
    start: float
    end: float
    word: str
    column: int
    """Where the word starts in its line."""


def parse_ctm_line(line: str, origin: Path | str, number: int) -> CtmWord | None:
    """None for a comment or an empty line."""
    if not line.strip() or line.lstrip().startswith(";;"):
        return None
    if fields := _FIELDS.match(line):
        try:
            start, duration = float(fields[3]), float(fields[4])
        except ValueError:
            start = duration = math.nan
        if math.isfinite(start + duration) and duration >= 0:
            return CtmWord(fields[1], fields[2], start, start + duration, fields[5], fields.start(5))
    raise InputError(f"{origin}: line {number} is not `recording channel start duration word`")
