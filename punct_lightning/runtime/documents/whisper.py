"""The JSON of Whisper and its relatives, which holds each word up to three times.

The segments' text is punctuated. The whole text and the timed words are copies that take over the result.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, repeat
from typing import Any

from punct_lightning.errors import InputError
from punct_lightning.runtime.cutting import cut
from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.layouts import Times
from punct_lightning.runtime.passage import Break
from punct_lightning.runtime.settled import Settled
from punct_lightning.runtime.spelling import OPENING_MARKS, spelling_of

Node = dict[str, Any]

# As Whisper, whisper.cpp and the transformers pipeline call them.
_SEGMENT_KEYS = ("segments", "transcription", "chunks")
# As Whisper and WhisperX do.
_WORD_KEYS = ("words", "word_segments")
_INDENT = re.compile(r"\s*[\[{]\r?\n([ \t]*)")


class WhisperJson(Document):
    def _read(self, text: str) -> None:
        try:
            self._root = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.origin}: damaged JSON ({error})") from None
        self._source = text
        self._top = self._root
        if isinstance(self._root, list):
            holds_words = any(isinstance(node, dict) and "word" in node for node in self._root[:1])
            self._top = {"words" if holds_words else "segments": self._root}
        if not isinstance(self._top, dict) or self._top.keys().isdisjoint(
            ["text", *_SEGMENT_KEYS, *_WORD_KEYS]
        ):
            raise InputError(f"{self.origin}: not Whisper's JSON, which has `text` or `segments`")
        result = self._top.get("result")  # where whisper.cpp names the language
        language = (result if isinstance(result, dict) else self._top).get("language")
        self.language = language if isinstance(language, str) else None

        segments = [segment for key in _SEGMENT_KEYS for segment in self._nodes(self._top, key)]
        self._segments: list[tuple[Node, slice]] = []
        speaker = None
        for segment in segments or [self._top]:
            if segment.get("speaker") not in (speaker, None):
                speaker = segment["speaker"]
                self._break(Break.TURN)
            copies = self._copies(segment)
            if segments and not copies:
                raise InputError(f"{self.origin}: segment {len(self._segments) + 1} has no text")
            first = len(self.tokens)
            if copies:
                # The last copy's times are the finest, if it has the same words.
                timed = copies[-1] if len(copies[-1].tokens) == len(copies[0].tokens) else copies[0]
                self.tokens += copies[0].tokens
                self.times += timed.times()
            self._segments.append((segment, slice(first, len(self.tokens))))
        if segments:
            self._segments.append((self._top, slice(None)))
            self._copies(self._top)  # for its checks

    def written(self, settled: Settled) -> str:
        for segment, tokens in self._segments:
            for copy in self._copies(segment):
                copy.write(_carried(self.tokens[tokens], settled.texts[tokens], copy.tokens))
        indent = found[1] if (found := _INDENT.match(self._source)) else None
        escaped = self._source.isascii() and "\\u" in self._source
        text = json.dumps(self._root, indent=indent, ensure_ascii=escaped)
        text = text.replace("\n", "\r\n") if "\r\n" in self._source else text
        return text + self._source[len(self._source.rstrip()) :]

    def _copies(self, node: Node) -> list["_Copy"]:
        copies = [[(node, "text")]] if "text" in node else []
        for key in _WORD_KEYS:
            copies.append([(word, "word" if "word" in word else "text") for word in self._nodes(node, key)])
        for holder, key in (slot for copy in copies for slot in copy):
            if not isinstance(holder.get(key), str):
                raise InputError(f"{self.origin}: no text in {json.dumps(holder)[:80]}")
        return [_Copy(slots) for slots in copies if slots]

    def _nodes(self, parent: Node, key: str) -> list[Node]:
        nodes = parent.get(key) or []
        if not isinstance(nodes, list) or not all(isinstance(node, dict) for node in nodes):
            raise InputError(f"{self.origin}: `{key}` is not a list of objects")
        return nodes


class _Copy:
    """Text that is spread over several strings of the file."""

    def __init__(self, slots: list[tuple[Node, str]]) -> None:
        self._slots = slots
        self._strings = [holder[key] for holder, key in slots]
        # Whisper starts each word with its space. A string without one goes on a word: ` follow`, `-up`.
        is_spaced = any(string[:1].isspace() for string in self._strings)
        starts = [
            index for index, string in enumerate(self._strings) if not is_spaced or string[:1].isspace()
        ]
        self._groups = list(pairwise(sorted({0, *starts, len(slots)})))
        groups = [cut("".join(self._strings[start:stop])) for start, stop in self._groups]
        self._offsets = list(accumulate(map(len, groups), initial=0))
        self.tokens = [token for group in groups for token in group]

    def times(self) -> Iterator[Times]:
        for (start, stop), (first, last) in zip(self._groups, pairwise(self._offsets), strict=True):
            (begins, _), (_, ends) = _span(self._slots[start][0]), _span(self._slots[stop - 1][0])
            yield from repeat((None, None) if None in (begins, ends) else (begins, ends), last - first)

    def write(self, tokens: Sequence[str]) -> None:
        for (start, stop), (first, last) in zip(self._groups, pairwise(self._offsets), strict=True):
            parts = _split_like("".join(tokens[first:last]), self._strings[start:stop])
            for (holder, key), part in zip(self._slots[start:stop], parts, strict=True):
                holder[key] = part


def _span(node: Node) -> Times:
    """In seconds, from the fields of Whisper, of the transformers pipeline or of whisper.cpp."""
    match node:
        case {"start": int() | float() as start, "end": int() | float() as end}:
            return start, end
        case {"timestamp": [int() | float() as start, int() | float() as end]}:
            return start, end
        case {"offsets": {"from": int() as start, "to": int() as end}}:
            return start / 1000, end / 1000
    return None, None


def _split_like(text: str, old_parts: Sequence[str]) -> list[str]:
    """A word changes in length only at its end, and by an opening mark at its start."""
    if len(old_parts) == 1:
        return [text]
    shift = sum(text.count(mark) - "".join(old_parts).count(mark) for mark in OPENING_MARKS)
    cuts = [max(place + shift, 0) for place in accumulate(map(len, old_parts[:-1]))]
    return [text[start:stop] for start, stop in pairwise([0, *cuts, len(text)])]


def _carried(old: Sequence[str], new: Sequence[str], copy: Sequence[str]) -> Sequence[str]:
    """The copy's tokens, changed as `old` was changed to `new`. A word that only the copy has stays."""
    if copy == old:
        return new
    pairs: Sequence[tuple[int, int]] = list(enumerate(range(len(copy))))
    if list(map(str.strip, old)) != list(map(str.strip, copy)):
        # Seldom needed, and its import would slow every start.
        from punct_lightning.text.alignment import align_words

        words, others = ([spelling_of(token, "", True).spoken for token in side] for side in (old, copy))
        pairs = [(i, j) for i, j in align_words(words, others) if words[i] and words[i] == others[j]]
    carried = list(copy)
    for i, j in pairs:
        carried[j] = copy[j].replace(copy[j].strip(), new[i].strip(), 1) if new[i] else ""
    return carried
