"""The interface of a file that is read whole."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NoReturn

import numpy as np

from punct_lightning.errors import InputError
from punct_lightning.runtime.feed import Feed
from punct_lightning.runtime.layouts import Source, Times
from punct_lightning.runtime.passage import Break
from punct_lightning.runtime.settled import Settled


class Document(ABC):
    language: str | None = None
    """If the file names it."""

    def __init__(self, text: str, origin: str) -> None:
        self.origin = origin
        self.tokens: list[str] = []
        """The speech, in the order in which it is punctuated."""
        self.times: list[Times] = []
        """For each token its own, or those of its cue or segment."""
        self.sources: list[Source] = []
        """For each token, if the format can hold several recordings."""
        self._breaks: dict[int, Break] = {}
        self._read(text)

    @abstractmethod
    def _read(self, text: str) -> None: ...

    @abstractmethod
    def written(self, settled: Settled) -> str:
        """The file again, with these tokens in place of its own."""

    def punctuated(self, feed: Feed) -> Settled:
        breaks = np.zeros(len(self.tokens) + 1, np.int8)
        breaks[list(self._breaks)] = list(self._breaks.values())
        return feed.push(self.tokens, breaks[:-1], flush=True)

    def spoken(self, settled: Settled) -> Settled:
        """Without what only this format gives a meaning."""
        return settled

    def _add(self, tokens: Sequence[str], times: Times = (None, None)) -> None:
        self.tokens += tokens
        self.times += [times] * len(tokens)

    def _break(self, kind: Break) -> None:
        """Before the next token that is added."""
        self._breaks[len(self.tokens)] = max(kind, self._breaks.get(len(self.tokens), kind))

    def _refuse(self, index: int, fault: str) -> NoReturn:
        raise InputError(f"{self.origin}: line {index + 1} {fault}")
