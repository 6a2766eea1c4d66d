"""A line of output, cut into its words and its correct, wrong and missing marks."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from punct_lightning.evaluation.punctuation import left_by_folding
from punct_lightning.text.alignment import align_gaps
from punct_lightning.text.marks import MarkSet, canonical
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.transcript import Transcript
from punct_lightning.text.word_labels import folded

_GAP_END = " "  # No sign is spelled so.


class Piece(NamedTuple):
    text: str
    kind: Literal["words", "correct", "wrong", "missing"]
    """Signs that are not scored count as words."""


def judge_marks(
    line: str, reference: str, language: str, marks: MarkSet, fold_marks: bool = False
) -> list[Piece]:
    """As the evaluator judges them. A substitution is a wrong mark and a missing one."""
    hypothesis, expected = map(tokenizer_for(language).parse, (line, reference))
    if fold_marks:
        marks = left_by_folding(marks)
        hypothesis, expected = (side.with_gaps(map(folded, side.gaps)) for side in (hypothesis, expected))
    pieces: list[Piece] = []
    for kind, run in groupby(_tokens(hypothesis, expected, marks), lambda piece: piece.kind):
        texts = [piece.text for piece in run]
        pieces += [Piece(text, kind) for text in ([" ".join(texts)] if kind == "words" else texts)]
    return pieces


def _tokens(hypothesis: Transcript, expected: Transcript, marks: MarkSet) -> Iterator[Piece]:
    words = iter(hypothesis.words)
    # The alignment joins the gaps around a word that the reference lacks; this shows where words go back in.
    delimited = hypothesis.with_gaps((*gap, _GAP_END) for gap in hypothesis.gaps)
    for signs, reference_signs in align_gaps(delimited, expected):
        missing = list(marks.select(reference_signs))
        for sign in signs[:-1]:
            if sign == _GAP_END:
                yield Piece(next(words), "words")
            elif canonical(sign) in missing:
                missing.remove(canonical(sign))
                yield Piece(sign, "correct")
            else:
                yield Piece(sign, "wrong" if marks.select((sign,)) else "words")
        yield from (Piece(mark, "missing") for mark in missing)
        if signs and (word := next(words, None)):
            yield Piece(word, "words")
