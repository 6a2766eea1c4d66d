"""The IWSLT punctuation benchmark's format: on each line a token, a tab and the label of what follows it."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from punct_lightning.errors import InputError
from punct_lightning.text.marks import COUNTERPARTS, Gap, canonical

LABEL_MARKS = {"O": "", "COMMA": ",", "PERIOD": ".", "QUESTION": "?"}
FOLDED_MARKS = {",": ",", ":": ",", "-": ",", ".": ".", "!": ".", ";": ".", "…": ".", "?": "?"}
"""The benchmark's three marks stand for these, in their canonical spelling."""
FOLDED_MARKS |= {sign: FOLDED_MARKS[mark] for mark, signs in COUNTERPARTS.items() for sign in signs}
STRONGEST_FIRST = ("?", ".", ",")

_CLITIC = re.compile(r"(?i)['’](s|m|d|re|ve|ll)|n['’]t")


def holds_labels(path: Path) -> bool:
    return path.name.lower().removesuffix(".gz").endswith(".tsv")


def folded(gap: Gap) -> Gap:
    """One of the benchmark's three marks, or none."""
    marks = {FOLDED_MARKS.get(canonical(sign)) for sign in gap}
    return tuple(mark for mark in STRONGEST_FIRST if mark in marks)[:1]


def parse_word_labels(lines: Iterable[str], origin: Path | str) -> tuple[list[str], list[str]]:
    """The tokens, and the mark after each, or an empty string. A lone label has an empty token."""
    tokens, marks = [], []
    for number, line in enumerate(lines, 1):
        if line.strip():
            token, _, label = line.strip().rpartition("\t")
            if (label := label.strip().upper()) not in LABEL_MARKS:
                raise InputError(f"{origin}: line {number} ends in none of {', '.join(LABEL_MARKS)}")
            tokens.append(token.strip())
            marks.append(LABEL_MARKS[label])
    return tokens, marks


def join_clitics(tokens: Sequence[str]) -> tuple[list[str], list[int]]:
    """Words as running text spells them (`it 's` gives `it's`), and the index of each word's last token."""
    words: list[str] = []
    last_tokens: list[int] = []
    for index, token in enumerate(tokens):
        if words and (_CLITIC.fullmatch(token) or (token == "na" and words[-1] in ("gon", "wan"))):
            words[-1] += token
            last_tokens[-1] = index
        elif token:
            words.append(token)
            last_tokens.append(index)
    return words, last_tokens
