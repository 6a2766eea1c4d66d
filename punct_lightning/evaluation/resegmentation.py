"""Cutting a system's running text to the lines of the references."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from punct_lightning.evaluation.cut_search import find_cuts
from punct_lightning.evaluation.talks import Talk, Talks, group_lines, match_talks
from punct_lightning.text.marks import SENTENCE_ENDS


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
    """Words are what white space separates, marks included, and are compared without their case."""
    lines = [""] * len(references[0])
    for talk in talks:
        words = " ".join(talk.lines).split()
        line_ends = accumulate(len(line.split()) for line in talk.lines)
        sentence_ends = (end for end, word in enumerate(words, 1) if word[-1] in SENTENCE_ENDS)
        cuts = find_cuts(
            [word.lower() for word in words],
            [[reference[number].lower().split() for reference in references] for number in talk.segments],
            preferred={*line_ends, *sentence_ends},
        )
        for number, (start, end) in zip(talk.segments, pairwise(cuts), strict=True):
            lines[number] = " ".join(words[start:end])
    return lines
