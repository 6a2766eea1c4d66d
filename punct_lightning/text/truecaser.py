"""Removing the capitals that only punctuation explains."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from punct_lightning.text.marks import is_elision, is_sign
from punct_lightning.text.packed import PackedText


@dataclass(frozen=True)
class Truecaser:
    """A word that may open a sentence keeps its capital only if it usually has one elsewhere.

    Moses leaves the capital on a word that it has never seen, which tells a punctuator where a sentence
    starts. Here such a word loses it.
    """

    capitalised: frozenset[str]

    @classmethod
    def learn(cls, text: PackedText) -> "Truecaser":
        inner = PackedText(text.types, text.lines.where(~_may_open_sentence(text))).counts()
        return cls(frozenset(word for word, count in inner.items() if count > inner.get(_lowered(word), 0)))

    @classmethod
    def load(cls, path: Path) -> "Truecaser":
        return cls(frozenset(json.loads(path.read_bytes())))

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(sorted(self.capitalised)))

    def __call__(self, text: PackedText) -> PackedText:
        return text.respelled(
            lambda word: word if word in self.capitalised else _lowered(word), _may_open_sentence(text)
        )


def _lowered(word: str) -> str:
    """Without its first capital, unless it is spelled like `NATO`, `McDonald` or `A5-0231`."""
    initial = 2 if word.startswith("IJ") else 1  # a single letter in Dutch
    rest = word[initial:].partition("-")[0]
    if rest != rest.lower() or any(map(str.isdigit, rest)):
        return word
    return word[:initial].lower() + word[initial:]


def _may_open_sentence(text: PackedText) -> NDArray[np.bool_]:
    """For each token: does it start a line, or follow a sign other than a comma, or one such as `U.S.`?"""
    opens = text.type_mask(
        lambda token: token != "," if is_sign(token) else token.endswith(".") and token.count(".") > 1
    )
    follows = np.concatenate([[True], opens[text.lines.values]])
    follows[text.lines.offsets] = True
    follows[1:] |= follows[:-1] & text.type_mask(is_elision)[text.lines.values]
    return follows[:-1]
