"""Cutting running text into words and signs."""

from functools import cache, cached_property, lru_cache
from typing import Any

import regex

from punct_lightning.text.marks import SIGN, SIGN_CHARACTER, SINGLE_QUOTES, is_sign
from punct_lightning.text.moses_abbreviations import moses_abbreviations
from punct_lightning.text.transcript import Transcript

_LETTERS = rf"[^{SIGN_CHARACTER}]+"
_ADDRESS = r"(?:[A-Za-z][A-Za-z0-9+]{1,15}://|www\.)\S*[\w/=#]"
# What holds a word together: follow-up, don't, 3.9, example.org, 1,000, 10:30, 1999-2000, 93/42/EEC.
_LINK = r"[-‐‑'’.·]|(?<=\d)[,:–](?=\d)|(?<=\d)/|/(?=\d)"
# A hyphen stays on a word that it shortens (import- en exportregels, -quota) and on a negative number.
_WORD = rf"(?:^-(?=[\d\p{{Ll}}]))?{_LETTERS}(?:(?:{_LINK}){_LETTERS})*(?:-(?=,?$))?"
# Dutch elides the start of a few words: 's avonds, 't, 's-Hertogenbosch.
_ELISION = {"nl": r"(?<!\w)['’](?i:s-\w+|[stnk](?![\w'’-]))"}
_INITIALISM = regex.compile(r"(?:\p{L}{1,2}\.)+\p{L}")


class Tokenizer:
    """Moses' rules for parting signs from words, with Moses' abbreviations for the language.

    Unlike Moses, it never consults the case of the next word, so lower-cased output keeps its full stops;
    and it leaves words whole. `pieces` makes Moses' cuts inside a word for the models that want them.
    """

    def __init__(self, language: str) -> None:
        self._language = language
        alternatives = [_ADDRESS, _ELISION.get(language), _WORD, SIGN]
        self._token = regex.compile("|".join(filter(None, alternatives)), regex.V1)
        self._abbreviations, self._abbreviations_before_numbers = (
            {spelling for word in listed for spelling in _spellings(word)}
            for listed in moses_abbreviations(language)
        )
        if language == "en":
            self._abbreviations.remove("I")  # far more often the pronoun than an initial
        # Text repeats its space-separated chunks, so nearly all of them are cut only once.
        self._cut = lru_cache(maxsize=1 << 19)(self._cut_chunk)

    def tokens(self, line: str) -> list[str]:
        chunks = line.split()
        tokens: list[str] = []
        for index, chunk in enumerate(chunks, 1):
            if chunk.isalnum():
                tokens.append(chunk)
            else:
                ends_line = index == len(chunks)
                tokens += self._cut(chunk, ends_line, not ends_line and chunks[index][0].isdigit())
        return _attach_possessives(tokens, line) if "s'" in line or "s’" in line else tokens

    def parse(self, line: str) -> Transcript:
        return Transcript.from_tokens(self.tokens(line))

    def pieces(self, word: str) -> list[str]:
        """Moses' tokens of one word, such as `minute 's` or `5 %`. They always join to the word."""
        if word.isalnum():
            return [word]
        pieces = self._moses.tokenize(word, escape=False)
        return pieces if "".join(pieces) == word else [word]

    @cached_property
    def _moses(self) -> Any:
        # Importing it takes a third of a second, and only translators need it.
        from sacremoses import MosesTokenizer

        return MosesTokenizer(self._language)

    def _cut_chunk(self, chunk: str, ends_line: bool, precedes_number: bool) -> list[str]:
        found = self._token.findall(chunk)
        last_word = max((index for index, token in enumerate(found) if not is_sign(token)), default=0)
        tokens = found[:1]
        for index, token in enumerate(found[1:], 1):
            word = tokens[-1]
            ends_sentence = ends_line and index > last_word
            is_listed = word in self._abbreviations or (
                precedes_number and word in self._abbreviations_before_numbers
            )
            if token == "." and (_INITIALISM.fullmatch(word) or (is_listed and not ends_sentence)):
                tokens[-1] += token
            else:
                tokens.append(token)
        return tokens


def _spellings(abbreviation: str) -> set[str]:
    """A lone letter is an initial only in the case that Moses lists."""
    if len(abbreviation) == 1:
        return {abbreviation}
    return {abbreviation, abbreviation.lower(), abbreviation.capitalize()}


def _attach_possessives(tokens: list[str], line: str) -> list[str]:
    """An apostrophe after `s` that closes no quotation is part of the word: `the States' policies`."""
    joined: list[str] = []
    quoting = False
    for token in tokens:
        if token in SINGLE_QUOTES:
            if not quoting and joined and joined[-1].endswith("s") and joined[-1] + token in line:
                joined[-1] += token
                continue
            quoting = not quoting
        joined.append(token)
    return joined


@cache
def tokenizer_for(language: str) -> Tokenizer:
    return Tokenizer(language)
