"""The tokens that Meteor compares under its `-norm` option."""

from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase, digits

import regex
from sacremoses.corpus import NonbreakingPrefixes

_PLAIN_SPELLINGS = str.maketrans({"`": "'", "‘": "'", "’": "'", "“": '"', "”": '"', "–": " - "})
# Scripts that are written without spaces are compared character by character.
_LETTER = r"[[\p{L}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}]]"
_STANDS_ALONE = regex.compile(rf"[^{_LETTER}\d.,' -]|\.{{2,}}|(?<!\d),|,(?!\d)", regex.V1)
_COMPOUND = regex.compile(rf"([{_LETTER}\d.])-([{_LETTER}\d])", regex.V1)
_ENGLISH_CLITIC = regex.compile(rf"(?<={_LETTER})'(?={_LETTER})|(?<=\d)'(?=s)", regex.V1)


class Normalizer:
    """Lower-cased tokens, with one spelling for quotes and dashes, and compounds cut at their hyphens.

    This is not the project's tokenizer: published scores depend on Meteor's own cuts.
    """

    def __init__(self, language: str) -> None:
        self._has_clitics = language == "en"
        entries = [entry.split() for entry in NonbreakingPrefixes().words(language)]
        self._abbreviations = {prefix for prefix, *numeric_only in entries if not numeric_only}
        self._abbreviations_before_numbers = {prefix for prefix, *numeric_only in entries if numeric_only}
        self._cut = lru_cache(maxsize=1 << 18)(self._cut_chunk)

    def tokens(self, line: str) -> list[str]:
        pieces = [piece for chunk in line.split() for piece in self._cut(chunk)]
        settled = [
            self._settle_full_stop(piece[:-1], following[0]) if piece[-1] == "." else piece
            for piece, following in pairwise([*pieces, "\n"])
        ]
        return " ".join(settled).lower().split()

    def _cut_chunk(self, chunk: str) -> list[str]:
        """Every cut that does not depend on the next word."""
        if chunk.isascii() and chunk.isalnum():
            return [chunk]
        text = chunk.translate(_PLAIN_SPELLINGS).replace("''", '"').replace("--", "-")
        text = _COMPOUND.sub(r"\1 \2", _STANDS_ALONE.sub(r" \g<0> ", text))
        first, *clitics = _ENGLISH_CLITIC.split(text) if self._has_clitics else [text]
        parts = (part.replace("'", " ' ") for part in (first, *clitics))
        return " '".join(parts).split()

    def _settle_full_stop(self, word: str, next_character: str) -> str:
        """The word with the dot that follows it: dropped (`U.S.`), attached (`Mr.`) or set apart."""
        if "." in word and any(map(str.isalpha, word)):
            return word.replace(".", "")
        stays_attached = (
            not word.strip(".")
            or word in self._abbreviations
            or next_character in ascii_lowercase
            or (next_character in digits and word in self._abbreviations_before_numbers)
        )
        return f"{word}." if stays_attached else f"{word} ."
