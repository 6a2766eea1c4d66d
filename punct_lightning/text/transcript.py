"""A transcript: the speaker's words, and the signs in the gaps around them."""

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from punct_lightning.text.marks import (
    DOUBLE_QUOTES,
    OPENER_OF,
    SENTENCE_ENDS,
    SINGLE_QUOTES,
    Gap,
    canonical,
    is_elision,
    is_sign,
)


@dataclass(frozen=True, slots=True)
class Transcript:
    """One segment. `gaps[i]` comes before `words[i]`, and one more gap follows the last word."""

    words: tuple[str, ...]
    gaps: tuple[Gap, ...]

    @classmethod
    def from_tokens(cls, tokens: Iterable[str]) -> "Transcript":
        words: list[str] = []
        gaps: list[Gap] = [()]
        for token in tokens:
            if is_sign(token):
                gaps[-1] += (token,)
            else:
                words.append(token)
                gaps.append(())
        return cls(tuple(words), tuple(gaps))

    def tokens(self) -> list[str]:
        """Words and signs in reading order."""
        tokens = list(self.gaps[0])
        for word, gap in zip(self.words, self.gaps[1:], strict=True):
            tokens += (word, *gap)
        return tokens

    def with_gaps(self, gaps: Iterable[Gap]) -> "Transcript":
        return Transcript(self.words, tuple(gaps))

    def opened(self, openers: Collection[str]) -> "Transcript":
        """With one of these at the start of each sentence whose end calls for it, and which has none."""
        gaps, start = list(self.gaps), 0
        for stop, gap in enumerate(self.gaps[1:], 1):
            if end := next((mark for mark in gap if mark in SENTENCE_ENDS), None):
                opener = OPENER_OF.get(end, "")
                if opener in openers and not any(opener in inner for inner in gaps[start:stop]):
                    gaps[start] += (opener,)
                start = stop
        return self.with_gaps(gaps)

    def capitalised(self) -> "Transcript":
        """With a capital at the start of each sentence. Words such as `iPhone` stay as they are."""
        words = list(self.words)
        opens_sentence = True
        for index, word in enumerate(words):
            opens_sentence |= not SENTENCE_ENDS.isdisjoint(self.gaps[index])
            if opens_sentence and word.partition("-")[0].islower():
                words[index] = "IJ" + word[2:] if word.startswith("ij") else word[0].title() + word[1:]
            opens_sentence &= is_elision(word)
        return Transcript(tuple(words), self.gaps)

    def render(self) -> str:
        """Running text, with each sign spaced as it is in print."""
        tokens = self.tokens()
        text = ""
        open_quotes: set[frozenset[str]] = set()
        joins_next = True
        for index, token in enumerate(tokens):
            joins_previous = joins_next
            joins_next = False
            if token == "/":
                # Between digits a tight slash would be read back as part of a number.
                neighbours = text[-1:] + "".join(tokens[index + 1 : index + 2])[:1]
                joins_next = not any(character.isdigit() for character in neighbours)
                joins_previous |= joins_next
            elif token in DOUBLE_QUOTES or token in SINGLE_QUOTES:
                # Languages disagree on which shape opens a quotation, so quotes simply alternate.
                open_quotes ^= {family := DOUBLE_QUOTES if token in DOUBLE_QUOTES else SINGLE_QUOTES}
                joins_next = family in open_quotes
                joins_previous |= not joins_next
            elif is_sign(token) and canonical(token) != "-":
                joins_next = token in OPENER_OF.values() or unicodedata.category(token[0]) == "Ps"
                joins_previous |= not joins_next
                if token == "." and text.endswith("."):
                    continue
            text += token if joins_previous else f" {token}"
        return text
