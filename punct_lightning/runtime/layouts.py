"""Settled tokens as words with confidences, as JSON, or as one sentence a line."""

import json
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from punct_lightning.runtime.settled import Settled

WORDS_FORMAT = {"format": "punct_lightning.words", "format_version": 1}

Times = tuple[float | None, float | None]
Source = dict[str, str]
"""Which of a file's recordings a word is from, as further fields of its JSON."""


class Word(NamedTuple):
    text: str
    """With its case and its marks."""
    mark: str
    ends_sentence: bool
    confidence: float
    """The probability of its mark, or of its having none. 1 for a mark that it came with."""
    case_confidence: float
    start: float | None = None
    end: float | None = None

    def __str__(self) -> str:
        return self.text


def as_words(settled: Settled, times: Iterable[Times] | None = None) -> Iterator[Word]:
    """One for each token."""
    confidences = settled.confidences.astype(float).round(4).tolist()
    rows = zip(settled.texts, settled.marks, settled.ends.tolist(), confidences, strict=True)
    for (text, mark, ends, (of_mark, of_case)), span in zip(
        rows, times or repeat((None, None)), strict=False
    ):
        yield Word(text.strip(), mark, ends, of_mark, of_case, *span)


def as_json(batches: Iterable[Iterable[Word]], sources: Iterable[Source] | None = None) -> Iterator[str]:
    """One document with a word on each line, which can be written while words still come."""
    sources = iter(sources or repeat({}))
    encode = json.JSONEncoder(ensure_ascii=False).encode
    opening, separator = encode(WORDS_FORMAT).removesuffix("}") + ', "words": [', "\n"
    for words in batches:
        pairs = zip(words, sources, strict=False)
        if lines := [encode(_known_fields(word) | source) for word, source in pairs if word.text]:
            yield opening + separator + ",\n".join(lines)
            opening, separator = "", ",\n"
    yield opening + "\n]}\n"


def as_sentences(parts: Iterable[Settled]) -> Iterator[str]:
    """Text in which every sentence ends its line, and no other line break is left."""
    space = ""
    for settled in parts:
        pieces = []
        for text, ends in zip(map(str.strip, settled.texts), settled.ends.tolist(), strict=True):
            if text:
                pieces.append(space + text)
                space = " "
            if ends:
                pieces.append("\n")
                space = ""
        yield "".join(pieces)
    yield "\n" if space else ""


def _known_fields(word: Word) -> dict[str, object]:
    return {name: value for name, value in zip(Word._fields, word, strict=True) if value is not None}
