"""The tokens that Meteor compares under its `-norm` option."""

from functools import lru_cache
from itertools import chain
from string import ascii_lowercase, digits

import regex

from punct_lightning.text.moses_abbreviations import moses_abbreviations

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
        self._abbreviations = moses_abbreviations(language)
        self._cut = lru_cache(maxsize=1 << 18)(self._cut_chunk)

    def tokens(self, line: str) -> list[str]:
        pieces = [*chain.from_iterable(map(self._cut, line.split())), "\n"]
        for index in [index for index, piece in enumerate(pieces) if piece[-1] == "."]:
            pieces[index] = self._settle_full_stop(pieces[index][:-1], pieces[index + 1][0])
        return " ".join(pieces).lower().split()

    def _cut_chunk(self, chunk: str) -> list[str]:
        """Every cut that does not depend on the next word."""
        if chunk.isascii() and chunk.isalnum():
            return [chunk]
        if chunk[-1] in ",." and chunk.isascii() and chunk[:-1].isalpha():
            return [chunk] if chunk[-1] == "." else [chunk[:-1], ","]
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
            or word in self._abbreviations.anywhere
            or next_character in ascii_lowercase
            or (next_character in digits and word in self._abbreviations.before_numbers)
        )
        return f"{word}." if stays_attached else f"{word} ."
