"""Cutting a system's running text to the lines of the references."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from punct_lightning.evaluation.cut_search import find_cuts
from punct_lightning.evaluation.talks import Talk, Talks, match_talks
from punct_lightning.text.marks import SENTENCE_ENDS
from punct_lightning.text.talks import group_lines

# Chinese and Japanese characters and their marks, which no spaces divide into words.
_UNSPACED = re.compile("[\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U000323af]")


def resegment(
    talks: Talks,
    references: Sequence[Sequence[str]],
    documents: Sequence[str] | None = None,
    origin: str = "the output",
) -> list[str]:
    """One line for each line of the references, whose talks `documents` names."""
    segments = group_lines(range(len(references[0])), documents)
    return cut_talks(match_talks(talks, segments, origin), references)


def cut_talks(talks: Sequence[Talk], references: Sequence[Sequence[str]]) -> list[str]:
    """Words keep their marks, and are compared without their case."""
    lines = [""] * len(references[0])
    for talk in talks:
        text = " ".join(talk.lines)
        words = split_words(text)
        line_ends = accumulate(len(split_words(line)) for line in talk.lines)
        sentence_ends = (end for end, word in enumerate(words, 1) if word[-1] in SENTENCE_ENDS)
        cuts = find_cuts(
            [word.lower() for word in words],
            [
                [split_words(reference[number].lower()) for reference in references]
                for number in talk.segments
            ],
            preferred={*line_ends, *sentence_ends},
        )
        for number, piece in zip(talk.segments, _pieces(text, words, cuts), strict=True):
            lines[number] = " ".join(piece.split())
    return lines


def split_words(text: str) -> list[str]:
    """What white space separates, and each Chinese or Japanese character."""
    return _UNSPACED.sub(r" \g<0> ", text).split()


def _pieces(text: str, words: Sequence[str], cuts: Sequence[int]) -> Iterator[str]:
    """Taken from the text itself, since joining its words would put spaces where it has none."""
    stop = 0
    for first, last in pairwise(cuts):
        start = stop
        for word in words[first:last]:
            stop = text.index(word, stop) + len(word)
        yield text[start:stop]
