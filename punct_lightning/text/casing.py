"""A word's case as one of three labels, and putting such a label back on the word."""

from collections.abc import Mapping
from enum import IntEnum


class Case(IntEnum):
    LOWER = 0
    CAPITAL = 1
    SPECIAL = 2
    """Any other spelling: `NASA`, `iPhone`, `Baden-Württemberg`."""


def case_of(word: str) -> Case:
    lower = word.lower()
    if word == lower:
        return Case.LOWER
    return Case.CAPITAL if word == _with_capital(lower) else Case.SPECIAL


def commonest_spellings(counts: Mapping[str, int]) -> dict[str, str]:
    """By each word's lower-case form. A tie goes to the spelling whose small letters come first."""
    return {word.lower(): word for word in sorted(counts, key=lambda word: (counts[word], word))}


def special_spellings(counts: Mapping[str, int]) -> dict[str, str]:
    """By its lower-case form, each word's commonest special spelling, unless `recased` would guess it."""
    commonest = commonest_spellings({word: counts[word] for word in counts if case_of(word) == Case.SPECIAL})
    return {lower: word for lower, word in commonest.items() if word != _guessed_special(lower)}


def recased(lower: str, case: int, specials: Mapping[str, str]) -> str:
    """Nothing but case changes: `ß`, whose capital is `SS`, keeps its word in lower case."""
    if case == Case.LOWER:
        return lower
    word = _with_capital(lower) if case == Case.CAPITAL else specials.get(lower) or _guessed_special(lower)
    return word if word.lower() == lower else lower


def _with_capital(lower: str) -> str:
    return lower[:1].title() + lower[1:]


def _guessed_special(lower: str) -> str:
    """Short parts are taken for acronyms: `eu-kommission` gives `EU-Kommission`."""
    return "-".join(part.upper() if len(part) <= 4 else _with_capital(part) for part in lower.split("-"))
