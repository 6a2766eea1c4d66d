"""Adding marks and case to transcripts from Python."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Self, TypedDict, Unpack, overload

import numpy as np

from punct_lightning.api.live import Heard, WordStream, items_of
from punct_lightning.api.models import load_model, load_shipped
from punct_lightning.runtime.cutting import cut
from punct_lightning.runtime.feed import Feed
from punct_lightning.runtime.layouts import Word, as_sentences
from punct_lightning.runtime.options import DEFAULT_LANGUAGE, Model, Options
from punct_lightning.runtime.passage import Break
from punct_lightning.runtime.reading import DEFAULT_LOOKAHEAD


class Wishes(TypedDict, total=False):
    """The fields of `Options`, which every method takes as keywords."""

    replace: bool
    marks: str | None
    keep_case: bool
    separate_lines: bool


class Punctuator:
    """Words are never lost, added, reordered or altered, apart from case. Threads may share one."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @classmethod
    def load(cls, model: Path | str | None = None, language: str | None = None) -> Self:
        """From a language's code, or the folder of an exported tagger, a saved system or a run."""
        return cls(
            load_shipped(language or DEFAULT_LANGUAGE) if model is None else load_model(model, language)
        )

    @overload
    def __call__(self, text: str, **wishes: Unpack[Wishes]) -> str: ...  # type: ignore[overload-overlap]

    @overload
    def __call__(self, text: Iterable[str], **wishes: Unpack[Wishes]) -> list[str]: ...

    def __call__(self, text: str | Iterable[str], **wishes: Unpack[Wishes]) -> str | list[str]:
        """Each string of a list is a transcript of its own. A list is much faster than a call for each."""
        if isinstance(text, str):
            return self([text], **wishes)[0]
        texts = list(map(_tokens, items_of(text)))
        offsets = list(accumulate(map(len, texts), initial=0))
        breaks = np.zeros(offsets[-1] + 1, np.int8)
        breaks[offsets] = Break.RECORDING
        tokens = self._feed(wishes).push(list(chain.from_iterable(texts)), breaks[:-1], flush=True).texts
        return ["".join(tokens[start:stop])[1:] for start, stop in pairwise(offsets)]

    def sentences(self, text: str, **wishes: Unpack[Wishes]) -> list[str]:
        return "".join(as_sentences([self._feed(wishes).push(_tokens(text), flush=True)])).split("\n")[:-1]

    def words(self, words: Iterable[Heard], **wishes: Unpack[Wishes]) -> list[Word]:
        """One `Word` for each item, with its times if it had any. A string is first cut into words."""
        stream = WordStream(self._feed(wishes))
        return (stream.push if isinstance(words, str) else stream.extend)(words, flush=True)

    def stream(
        self, words: Iterable[Heard], lookahead: int = DEFAULT_LOOKAHEAD, **wishes: Unpack[Wishes]
    ) -> Iterator[Word]:
        """Yields each word as soon as `lookahead` more have come, and the rest at the end."""
        live = self.live(lookahead, **wishes)
        for heard in [words] if isinstance(words, str) else items_of(words):
            yield from live.push(heard)
        yield from live.flush()

    def live(self, lookahead: int = DEFAULT_LOOKAHEAD, **wishes: Unpack[Wishes]) -> WordStream:
        """Like `stream`, for a program that is handed words and so cannot be asked for the next."""
        return WordStream(self._feed(wishes, lookahead))

    def _feed(self, wishes: Wishes, lookahead: int | None = None) -> Feed:
        return Feed(self.model, Options(**wishes), lookahead)


def _tokens(text: object) -> list[str]:
    if not isinstance(text, str):
        raise TypeError(f"expected a string, not {type(text).__name__}; timed words go to `Punctuator.words`")
    # The line break lets a text start with a speaker's name.
    return cut("\n" + text) if text and not text.isspace() else []
