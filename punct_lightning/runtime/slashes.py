"""`km/h` and `CDU/CSU` are two words in training text, so a tagger is shown them as two."""

from collections.abc import Sequence

import numpy as np
import regex

from punct_lightning.runtime.passage import Breaks
from punct_lightning.runtime.settled import NOTHING, Settled
from punct_lightning.runtime.spelling import FIXED, spelling_of
from punct_lightning.system.tagger import Flags

_PLAIN_WORDS = regex.compile(r"[\p{L}\p{M}\p{N}'’/-]{3,64}")
# `w/o` and `n/a` are abbreviations, whose letters are no words.
_LONE_LETTERS = regex.compile(r"\X/\X")
_AFTER_SLASH = regex.compile(r"(?<=\p{L}\p{M}*/)(?=\p{L})")


class Slashes:
    """Parts tokens on their way to a tagger, and joins each again once all of its parts are settled."""

    def __init__(self) -> None:
        self._held = NOTHING
        self._ends_token: Flags = np.zeros(0, bool)
        """For each part that has not been given back."""

    def parted(self, tokens: Sequence[str], breaks: Breaks) -> tuple[list[str], Breaks]:
        parts: list[str] = []
        counts, done = np.ones(len(tokens), np.intp), 0
        for index in [index for index, token in enumerate(tokens) if "/" in token]:
            of_token = _parts_of(tokens[index])
            parts += [*tokens[done:index], *of_token]
            counts[index], done = len(of_token), index + 1
        parts += tokens[done:]
        stops = np.cumsum(counts)
        ends_token, part_breaks = np.zeros(len(parts), bool), np.zeros(len(parts), np.int8)
        ends_token[stops - 1], part_breaks[stops - counts] = True, breaks
        self._ends_token = np.append(self._ends_token, ends_token)
        return parts, part_breaks

    def joined(self, parts: Settled) -> Settled:
        parts = Settled.joined([self._held, parts]) if self._held.texts else parts
        edges = np.append(0, np.flatnonzero(self._ends_token[: len(parts.texts)]) + 1)
        starts, stop = edges[:-1], edges[-1]
        whole, self._held = parts.between(0, stop), parts.between(stop, None)
        self._ends_token = self._ends_token[stop:]
        if len(starts) == stop:
            return whole
        return Settled(
            np.add.reduceat(np.array(whole.texts, object), starts).tolist(),
            np.add.reduceat(whole.marks, starts),
            np.logical_or.reduceat(whole.ends, starts),
            np.minimum.reduceat(whole.confidences, starts),
        )


def _parts_of(token: str) -> list[str]:
    """Each but the last word keeps its slash, which bars a mark there."""
    word = spelling_of(token, language="", replace=False)
    if word.traits & FIXED or not _PLAIN_WORDS.fullmatch(word.core) or _LONE_LETTERS.fullmatch(word.core):
        return [token]
    parts = _AFTER_SLASH.split(word.core)
    parts[0] = word.lead + parts[0]
    rest = word.trail + word.tags
    # By itself, the `h.` of `km/h.` would pass for an initial.
    if len(parts) > 1 and rest.startswith("."):
        return [*parts, rest]
    return [*parts[:-1], parts[-1] + rest]
