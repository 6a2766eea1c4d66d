"""A dev or test set as speech: its talks, their manual transcript, and what a recogniser made of them."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.errors import InputError
from punct_lightning.text.ctm import parse_ctm_line
from punct_lightning.text.files import read_columns, read_lines
from punct_lightning.text.talks import group_lines

# For a set without a file of documents. A run writes such a file, in which no line may be empty.
_SINGLE_TALK = "talk"


class Passage(NamedTuple):
    """A line of text or a word of a CTM file."""

    text: str
    seconds: tuple[float, float] | None = None


Talks = dict[str, list[Passage]]


@dataclass(frozen=True)
class Speech:
    transcript: Talks
    asr: Talks | None
    """The same talks in the same order, or None if the set brings no ASR output."""

    @classmethod
    def read(cls, folder: CorpusFolder, split: str, language: str) -> "Speech":
        text, documents, times = folder.text(split, language), folder.documents(split), folder.times(split)
        lines, *others = read_columns([text, *documents, *times])
        names = _talk_names(others[0], documents[0]) if documents else [_SINGLE_TALK] * len(lines)
        spans = _spans(others[-1], names, times[0]) if times else [None] * len(lines)
        transcript = group_lines(map(Passage, lines, spans), names)

        asr_text, ctm = folder.asr_text(split, language), folder.asr_ctm(split, language)
        if asr_text and ctm:
            raise InputError(f"{asr_text[0]} and {ctm[0]} both exist: remove one of them")
        if ctm:
            origin, asr = ctm[0], _read_ctm(ctm[0])
        elif asr_text:
            origin, asr = _read_asr_text(asr_text[0], folder.asr_documents(split), names)
        else:
            return cls(transcript, None)
        if not documents and len(asr) == 1:
            asr = dict(zip(transcript, asr.values(), strict=True))
        _check_same_talks(asr, origin, transcript, documents[0] if documents else text)
        return cls(transcript, {name: asr.get(name, []) for name in transcript})


def _talk_names(names: list[str], path: Path) -> list[str]:
    if "" in names:
        raise InputError(f"{path}: line {names.index('') + 1} names no talk")
    finished = set()
    for name, _ in groupby(names):
        if name in finished:
            raise InputError(f"{path}: the lines of talk {name!r} are not all together")
        finished.add(name)
    return names


def _spans(lines: Sequence[str], names: Sequence[str], path: Path) -> list[tuple[float, float]]:
    spans: list[tuple[float, float]] = []
    for index, line in enumerate(lines):
        try:
            start, end = map(float, line.split())
        except ValueError:
            start = end = math.nan
        if not 0 <= start <= end < math.inf:
            raise InputError(f"{path}: line {index + 1} is not `start end`, in seconds")
        if index and names[index] == names[index - 1] and start < spans[-1][0]:
            raise InputError(f"{path}: line {index + 1} starts earlier than the line before it")
        spans.append((start, end))
    return spans


def _read_ctm(path: Path) -> Talks:
    """In order of time, whatever the order of the lines and the channel. `[noise]` and its like go."""
    parsed = (parse_ctm_line(line, path, number) for number, line in enumerate(read_lines(path), 1))
    words = sorted(
        (word for word in parsed if word and word.word[0] + word.word[-1] != "[]"),
        key=lambda word: word.start,
    )
    if not words:
        raise InputError(f"{path}: the file holds no words")
    return group_lines(
        (Passage(word.word, (word.start, word.end)) for word in words), (word.recording for word in words)
    )


def _read_asr_text(path: Path, documents: list[Path], transcript_names: list[str]) -> tuple[Path, Talks]:
    """The file that names the talks, and the talks."""
    lines, *columns = read_columns([path, *documents])
    if documents:
        return documents[0], group_lines(map(Passage, lines), _talk_names(columns[0], documents[0]))
    if len(set(transcript_names)) > 1:
        name = f"{path.name.partition('.')[0]}.asr.docs"
        raise InputError(f"{path}: the set has several talks, so {name} must give each line's talk")
    return path, {transcript_names[0]: list(map(Passage, lines))}


def _check_same_talks(asr: Collection[str], origin: Path, transcript: Talks, transcript_origin: Path) -> None:
    for name in asr:
        if name not in transcript:
            raise InputError(f"the talks differ: {origin} has {name!r}, which {transcript_origin} lacks")
    for name, lines in transcript.items():
        # A CTM file has no way to list a silent talk.
        if name not in asr and any(line.text for line in lines):
            raise InputError(f"the talks differ: {transcript_origin} has {name!r}, which {origin} lacks")
