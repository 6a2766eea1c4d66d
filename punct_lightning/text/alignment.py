"""Aligning two wordings of the same segment or talk, and the gaps between their words."""

from collections.abc import Sequence
from itertools import chain, pairwise

from rapidfuzz.distance import Levenshtein

from punct_lightning.text.marks import Gap
from punct_lightning.text.transcript import Transcript

LINE_END = "\n"
"""Stands among the signs of a gap where `join_lines` has joined two lines."""


def join_lines(lines: Sequence[Transcript]) -> Transcript:
    """One transcript with every word and sign, and LINE_END between the lines that have words."""
    if len(lines) == 1:
        return lines[0]
    words: list[str] = []
    gaps: list[Gap] = [()]
    for line in lines:
        gaps[-1] += (LINE_END, *line.gaps[0]) if words and line.words else line.gaps[0]
        words += line.words
        gaps += line.gaps[1:]
    return Transcript(tuple(words), tuple(gaps))


def align_words(words: Sequence[str], other_words: Sequence[str]) -> list[tuple[int, int]]:
    """Positions of the words that a cheapest edit keeps or substitutes, in order.

    Case is ignored, and so is the dot of an abbreviation, which punctuating can add to a word.
    The search is bit-parallel and needs memory in proportion to the words, so whole talks can be aligned.
    """
    # rapidfuzz compares the items of a list by their hashes; numbering the words makes that exact.
    numbers: dict[str, int] = {}
    first, second = (
        [numbers.setdefault(word.casefold().removesuffix("."), len(numbers)) for word in side]
        for side in (words, other_words)
    )
    return [
        pair
        for edit, start, end, other_start, other_end in Levenshtein.opcodes(first, second).as_list()
        if edit in ("equal", "replace")
        for pair in zip(range(start, end), range(other_start, other_end), strict=True)
    ]


def projected_gaps(words: Sequence[str], output: Transcript) -> Sequence[Gap]:
    """The gap after each of `words`, from the output of a decoder that may have changed them."""
    if output.words == words:
        return output.gaps[1:]
    partners = dict(align_words(words, output.words))
    return [output.gaps[partners[index] + 1] if index in partners else () for index in range(len(words))]


def align_gaps(hypothesis: Transcript, reference: Transcript) -> list[tuple[Gap, Gap]]:
    """Every sign of both transcripts, as pairs of gaps that stand at the same place.

    The gaps around an inserted or deleted word count as one. The last pair is always the two last gaps.
    """
    if hypothesis.words == reference.words:
        return list(zip(hypothesis.gaps, reference.gaps, strict=True))
    aligned = align_words(hypothesis.words, reference.words)
    gaps = _read_dots_as_reference(hypothesis, reference, aligned)
    # Word i closes gap i, so a stretch of gaps ends just after each aligned word's position.
    ends = [(0, 0), *((i + 1, j + 1) for i, j in aligned)]
    if ends[-1] != (word_counts := (len(hypothesis.words), len(reference.words))):
        ends.append(word_counts)
    pairs = [
        (_joined(gaps[start:end]), _joined(reference.gaps[other_start:other_end]))
        for (start, other_start), (end, other_end) in pairwise(ends)
    ]
    return [*pairs, (gaps[-1], reference.gaps[-1])]


def _read_dots_as_reference(
    hypothesis: Transcript, reference: Transcript, aligned: Sequence[tuple[int, int]]
) -> list[Gap]:
    """The hypothesis's gaps, with the reference deciding whether `B.` is a word, or a word and a stop."""
    gaps = list(hypothesis.gaps)
    for i, j in aligned:
        word, reference_word = hypothesis.words[i], reference.words[j]
        if word[-1] == "." and word[:-1].casefold() == reference_word.casefold():
            gaps[i + 1] = (".", *gaps[i + 1])
        elif gaps[i + 1][:1] == (".",) and f"{word}.".casefold() == reference_word.casefold():
            # Where the reference has the word's dot and a full stop too, the one dot is the full stop.
            gaps[i + 1] = gaps[i + 1] if "." in reference.gaps[j + 1] else gaps[i + 1][1:]
    return gaps


def _joined(gaps: Sequence[Gap]) -> Gap:
    return gaps[0] if len(gaps) == 1 else tuple(chain.from_iterable(gaps))
