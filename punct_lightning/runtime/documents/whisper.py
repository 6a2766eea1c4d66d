"""The JSON of Whisper and its relatives, which holds each word up to three times.

The segments' text is punctuated. The whole text and the timed words are copies that take over the result.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, compress, count, pairwise, repeat
from sys import intern
from typing import Any, NamedTuple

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
_NUMBER = (int, float)
_INDENT = re.compile(r"\s*[\[{]\r?\n([ \t]*)")


class _Style(NamedTuple):
    """How a file is laid out."""

    indent: str | None
    is_escaped: bool
    line_end: str
    tail: str

    @classmethod
    def of(cls, text: str) -> "_Style":
        return cls(
            found[1] if (found := _INDENT.match(text)) else None,
            text.isascii() and "\\u" in text,
            "\r\n" if "\r\n" in text else "\n",
            text[len(text.rstrip()) :],
        )

    def text(self, root: object) -> str:
        text = json.dumps(root, indent=self.indent, ensure_ascii=self.is_escaped, check_circular=False)
        return text.replace("\n", self.line_end) + self.tail


class _Slots(NamedTuple):
    """Where a copy is. Each string is `holder[key]`."""

    holders: list[Node]
    keys: list[str]
    strings: list[Any]
    are_words: bool

    def fill(self, strings: Iterable[str]) -> None:
        for holder, key, string in zip(self.holders, self.keys, strings, strict=True):
            holder[key] = string


class WhisperJson(Document):
    def _read(self, text: str) -> None:
        try:
            self._root = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.origin}: damaged JSON ({error})") from None
        self._style = _Style.of(text)
        self._cut_word = lru_cache(maxsize=1 << 16)(cut)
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
            copies = list(map(self._copy, self._slots(segment)))
            if segments and not copies:
                raise InputError(f"{self.origin}: segment {len(self._segments) + 1} has no text")
            first = len(self.tokens)
            if copies:
                # The last copy's times are the finest, if it has the same words.
                timed = copies[-1] if len(copies[-1].tokens) == len(copies[0].tokens) else copies[0]
                self.tokens += map(intern, copies[0].tokens)
                self.times += timed.times()
            self._segments.append((segment, slice(first, len(self.tokens))))
        if segments:
            self._segments.append((self._top, slice(None)))
            self._slots(self._top)  # for its checks

    def written(self, settled: Settled) -> str:
        for segment, tokens in self._segments:
            self._rewrite(segment, self.tokens[tokens], settled.texts[tokens])
        return self._style.text(self._root)

    def _rewrite(self, node: Node, old: list[str], new: list[str]) -> None:
        for slots in self._slots(node):
            if slots.strings == old:  # as most timed words are
                slots.fill(new)
            else:
                copy = self._copy(slots)
                slots.fill(copy.strings(_carried(old, new, copy.tokens)))

    def _copy(self, slots: _Slots) -> "_Copy":
        return _Copy(slots, self._cut_word if slots.are_words else cut)

    def _slots(self, node: Node) -> list[_Slots]:
        found = [_Slots([node], ["text"], [node["text"]], False)] if "text" in node else []
        for key in _WORD_KEYS:
            if words := self._nodes(node, key):
                keys = ["word" if "word" in word else "text" for word in words]
                found.append(_Slots(words, keys, list(map(dict.get, words, keys)), True))
        for slots in found:
            if set(map(type, slots.strings)) != {str}:
                holder = slots.holders[[isinstance(string, str) for string in slots.strings].index(False)]
                raise InputError(f"{self.origin}: no text in {json.dumps(holder)[:80]}")
        return found

    def _nodes(self, parent: Node, key: str) -> list[Node]:
        nodes = parent.get(key) or []
        if not isinstance(nodes, list) or not set(map(type, nodes)) <= {dict}:
            raise InputError(f"{self.origin}: `{key}` is not a list of objects")
        return nodes


class _Copy:
    """Text that is spread over several strings of the file."""

    def __init__(self, slots: _Slots, cut: Callable[[str], list[str]]) -> None:
        self._slots, strings = slots, slots.strings
        # Whisper starts each word with its space. A string without one goes on a word: ` follow`, `-up`.
        spaced = [string[:1].isspace() for string in strings]
        self._starts: Sequence[int] = range(len(strings) + 1)
        words = strings
        if any(spaced) and not all(spaced):
            self._starts = [0, *compress(count(1), spaced[1:]), len(strings)]
            words = ["".join(strings[start:stop]) for start, stop in pairwise(self._starts)]
        groups = list(map(cut, words))
        self._sizes = list(map(len, groups))
        self.tokens = list(chain.from_iterable(groups))

    def times(self) -> Iterator[Times]:
        spans = list(map(_span, self._slots.holders))
        if len(spans) > len(self._sizes):
            joined = ((spans[start][0], spans[stop - 1][1]) for start, stop in pairwise(self._starts))
            spans = [(None, None) if None in span else span for span in joined]
        return chain.from_iterable(map(repeat, spans, self._sizes))

    def strings(self, tokens: Sequence[str]) -> Iterable[str]:
        """With these tokens in place of its own."""
        words = ["".join(tokens[first:last]) for first, last in pairwise(accumulate(self._sizes, initial=0))]
        if len(words) == len(self._slots.strings):
            return words
        old_parts = (self._slots.strings[start:stop] for start, stop in pairwise(self._starts))
        return chain.from_iterable(map(_split_like, words, old_parts))


def _span(node: Node) -> Times:
    """In seconds, from the fields of Whisper, of the transformers pipeline or of whisper.cpp."""
    # Whisper's come with every word, and a pattern takes five times as long.
    if isinstance(start := node.get("start"), _NUMBER) and isinstance(end := node.get("end"), _NUMBER):
        return start, end
    match node:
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
