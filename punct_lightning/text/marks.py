"""Which signs are punctuation, and which of those a study predicts and scores."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import regex

from punct_lightning.errors import InputError

Gap = tuple[str, ...]
"""The signs between two words, in order."""
MAX_MARKS_IN_GAP = 4
"""For a search that inserts them one by one."""

# Unicode counts % & @ # § * and the like as punctuation, but people say them aloud, so they are words.
SIGN_CHARACTER = r"[\p{P}--[%‰‱&@#§*_\\′″％＆＠＃]]"
SIGN = rf"\.{{2,}}|-{{2,}}|{SIGN_CHARACTER}"
COUNTERPARTS = {".": "。۔।॥։።", ",": "，、،፣", "?": "？؟፧", "!": "！", ":": "：", ";": "；؛፤"}
"""What other scripts write for a mark."""
SENTENCE_ENDS = frozenset(sign for mark in ".?!" for sign in mark + COUNTERPARTS[mark])
OPENER_OF = {"?": "¿", "!": "¡"}
DOUBLE_QUOTES = frozenset('"“”„‟«»')
SINGLE_QUOTES = frozenset("'‘’‚‛‹›")
DEFAULT_MARKS = ".,?!:;()/-"

# A sign that is rarer than one in so many lines is a stray, from a quotation or a faulty conversion.
_LINES_PER_STRAY = 1_000

_PLAIN_MARKS = {sign: mark for mark, signs in COUNTERPARTS.items() for sign in signs}
_SIGN = regex.compile(SIGN, regex.V1)
_DASH = regex.compile(r"\p{Pd}+")
_ELLIPSIS = regex.compile(r"\.{2,}")


def is_sign(token: str) -> bool:
    return not token[0].isalnum() and _SIGN.fullmatch(token) is not None


def is_elision(word: str) -> bool:
    """Dutch `'s` and `'t` pass a sentence's capital on to the next word."""
    return len(word) == 2 and word[0] in SINGLE_QUOTES and word[1].islower()


def canonical(sign: str) -> str:
    """One spelling for all dashes, and one for all ellipses."""
    if _DASH.fullmatch(sign):
        return "-"
    return "…" if _ELLIPSIS.fullmatch(sign) else sign


def plain_mark(sign: str) -> str:
    """The mark that a sign of another script stands for, such as `.` for `।`. Any other is its own."""
    return _PLAIN_MARKS.get(sign, sign)


def usual_openers(counts: Iterable[tuple[Gap, int]]) -> set[str]:
    """The opening marks that a text with so many of each gap gives to most of its questions or cries."""
    signs = sum((Counter(dict.fromkeys(gap, count)) for gap, count in counts), Counter[str]())
    return {opener for mark, opener in OPENER_OF.items() if signs[opener] > signs[mark] / 2}


@dataclass(frozen=True)
class MarkSet:
    """The marks that are predicted and scored. Other signs are stripped and never put back."""

    marks: tuple[str, ...]

    @classmethod
    def parse(cls, listed: Iterable[str] = DEFAULT_MARKS) -> "MarkSet":
        """From a list of marks, or a string such as `.,?` or `[.,?]`."""
        if isinstance(listed, str) and listed.startswith("[") and listed.endswith("]"):
            listed = listed[1:-1]
        spelled = "".join(listed.split()) if isinstance(listed, str) else [str(mark) for mark in listed]
        for mark in spelled:
            if not mark or not is_sign(mark):
                raise InputError(f"unknown mark {mark!r}: a mark is one punctuation sign, such as . , or ?")
        if not spelled:
            raise InputError("the list of marks is empty")
        return cls(tuple(dict.fromkeys(map(canonical, spelled))))

    def for_script_of(self, counts: Mapping[str, int], lines: int) -> "MarkSet":
        """With each counterpart of a listed mark that is in use in a text, of these signs and lines."""
        used = (
            sign
            for mark in self.marks
            for sign in COUNTERPARTS.get(mark, "")
            if counts.get(sign, 0) > lines / _LINES_PER_STRAY
        )
        return MarkSet(tuple(dict.fromkeys([*self.marks, *used])))

    def select(self, gap: Gap) -> Gap:
        """The listed marks of a gap, in their canonical spelling."""
        return gap and tuple(mark for mark in map(canonical, gap) if mark in self.marks)
