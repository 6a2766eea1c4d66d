"""Writing one token again, with the case and the mark that were chosen for it."""

import unicodedata
from collections.abc import Mapping

from punct_lightning.runtime.spelling import ELIDED, FIXED, LOWER, Spelling
from punct_lightning.text.casing import Case, recased
from punct_lightning.text.marks import is_elision
from punct_lightning.text.transcript import Transcript

AS_GIVEN = len(Case)
"""In place of a `Case`: the word keeps the one that it came with."""

_CLOSING_QUOTES = "\"'’“”»«"


def rewritten(
    token: Spelling, case: int, opens_sentence: bool, opener: str, mark: str, specials: Mapping[str, str]
) -> str:
    core = token.core
    if case != AS_GIVEN:
        core = _in_case(core, Case.LOWER if token.traits & (FIXED | ELIDED) else case, specials)
    if opens_sentence and not token.traits & FIXED and (case != AS_GIVEN or token.traits & LOWER):
        (core,) = Transcript((core,), ((), ())).capitalised().words
    # Some letters have no partner in the other case, or one that leads elsewhere: ß, İ, the µ of µm.
    if len(core) != len(token.core) or core.lower() != token.core.lower():
        core = token.core
    if mark.startswith(".") and (core + token.trail).rstrip(_CLOSING_QUOTES).endswith("."):
        mark = mark[1:]
    return token.lead + opener + core + token.trail + mark + token.tags


def _in_case(core: str, case: int, specials: Mapping[str, str]) -> str:
    lower = core.lower()
    if is_elision(lower[:2]) and lower[2:3] == "-":
        # Dutch `'s-Hertogenbosch` has its capital after the article.
        return lower[:3] + recased(lower[3:], min(case, Case.CAPITAL), specials)
    if case == Case.SPECIAL and not lower.isascii():
        # The model's table has composed accents and straight apostrophes; the user's word keeps its own.
        listed = recased(unicodedata.normalize("NFC", lower).replace("’", "'"), case, specials)
        for form in (listed, unicodedata.normalize("NFD", listed)):
            if (word := form.replace("'", "’") if "’" in lower else form).lower() == lower:
                return word
    return recased(lower, case, specials)
