"""Where to cut a stream of words so that the pieces are closest to the references (Matusov et al. 2005).

The table of edit distances has a row for each word of the stream and a column for each reference word.
Neighbouring cells differ by at most 1, so a column fits in two bit vectors, and a few operations on whole
vectors give the next (Myers 1999). Python's integers serve as the vectors: a talk is cut in less time than
importing Numba takes. Only the columns at the ends of segments are kept.
"""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from punct_lightning.errors import InputError

# Time and memory grow with the square of a talk's length. This is about eleven hours of speech.
MAX_TALK_WORDS = 100_000

Wordings = Sequence[Sequence[str]]
"""One segment's words in each reference."""

_IN_NO_REFERENCE = "\0"
_CONTEXT_WORDS = 3


class _Column(NamedTuple):
    """The cost of turning each prefix of the stream into the reference words so far."""

    top: int
    rises: int
    """Bit i is set if row i + 1 costs one more than row i."""
    falls: int

    def cost(self, row: int) -> int:
        above = (1 << row) - 1
        return self.top + (self.rises & above).bit_count() - (self.falls & above).bit_count()


def find_cuts(
    words: Sequence[str], segments: Sequence[Wordings], preferred: Container[int] = ()
) -> list[int]:
    """Offsets such that `words[cuts[k] : cuts[k + 1]]` goes with segment k, at the fewest edits in all.

    Each piece is measured against its closest reference. Among neighbouring cuts that cost the same, one in
    `preferred` wins, and then the one whose surroundings are spelled most like the first reference's.
    """
    if len(segments) == 1:
        return [0, len(words)]
    _check_size(max(len(words), sum(len(wordings[0]) for wordings in segments)))
    stream, references = _as_characters(words, segments)
    columns = _columns_between_segments(stream, references)
    cuts = [len(stream)]
    for number in range(len(segments) - 1, 0, -1):
        end = cuts[-1]
        total = columns[number + 1].cost(end)
        is_cheapest = partial(_is_cheapest_start, stream, end, references[number], columns[number], total)
        before, after = segments[number - 1][0], segments[number][0]
        starts = _neighbouring_starts(is_cheapest, end, len(after))
        starts = [start for start in starts if start in preferred] or starts
        cuts.append(min(starts, key=partial(_spelling_distance, words, before, after)))
    return [0, *reversed(cuts)]


def _check_size(words: int) -> None:
    if words > MAX_TALK_WORDS:
        raise InputError(
            f"a talk of {words:,} words is too long to resegment (at most {MAX_TALK_WORDS:,}); "
            "divide the text into talks with a document file"
        )


def _as_characters(words: Sequence[str], segments: Sequence[Wordings]) -> tuple[str, list[list[str]]]:
    """A character for each word, as rapidfuzz is fastest on strings."""
    codes: dict[str, str] = {}
    references = [
        ["".join([codes.setdefault(word, chr(len(codes) + 1)) for word in wording]) for wording in wordings]
        for wordings in segments
    ]
    return "".join([codes.get(word, _IN_NO_REFERENCE) for word in words]), references


def _columns_between_segments(stream: str, references: Sequence[Sequence[str]]) -> list[_Column]:
    rows_of: dict[str, int] = {}
    for row, word in enumerate(stream):
        if word != _IN_NO_REFERENCE:
            rows_of[word] = rows_of.get(word, 0) | 1 << row
    all_rows = (1 << len(stream)) - 1
    columns = [_Column(0, all_rows, 0)]
    for wordings in references:
        options = [_advanced(columns[-1], wording, rows_of, all_rows) for wording in set(wordings)]
        columns.append(options[0] if len(options) == 1 else _cheapest(options, len(stream)))
    return columns


def _advanced(column: _Column, wording: str, rows_of: Mapping[str, int], all_rows: int) -> _Column:
    top, rises, falls = column
    for word in wording:
        matches = rows_of.get(word, 0)
        same_as_diagonal = (((matches & rises) + rises) ^ rises) | matches | falls
        # Against the previous column. Row 0, which is shifted in, always costs one more.
        dearer = (falls | (same_as_diagonal | rises) ^ all_rows) << 1 | 1
        cheaper = (same_as_diagonal & rises) << 1
        rises = (cheaper | (same_as_diagonal | dearer) ^ all_rows) & all_rows
        falls = same_as_diagonal & dearer
    return _Column(top + len(wording), rises, falls & all_rows)


def _cheapest(columns: Sequence[_Column], rows: int) -> _Column:
    """The minimum in each row. Its neighbouring cells again differ by at most 1."""
    # With one reference, this import would take as long as all the rest.
    import numpy as np

    size = rows // 8 + 1
    packed = b"".join(bits.to_bytes(size, "little") for column in columns for bits in column[1:])
    # Shape (columns, rises and falls, rows).
    bits = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").reshape(len(columns), 2, -1)
    tops = np.array([[column.top] for column in columns], np.int32)
    costs = tops + np.cumsum(bits[:, 0].view(np.int8) - bits[:, 1].view(np.int8), axis=1, dtype=np.int32)
    steps = np.diff(costs.min(axis=0), prepend=tops.min())
    rises, falls = (np.packbits(steps == step, bitorder="little").tobytes() for step in (1, -1))
    return _Column(int(tops.min()), int.from_bytes(rises, "little"), int.from_bytes(falls, "little"))


def _is_cheapest_start(
    stream: str, end: int, wordings: Sequence[str], column: _Column, total: int, start: int
) -> bool:
    """Whether the path that costs `total` at `end` can have left `column` at `start`."""
    edits = total - column.cost(start)
    piece = stream[start:end]
    return edits >= 0 and any(
        Levenshtein.distance(piece, wording, score_cutoff=edits) == edits for wording in wordings
    )


def _neighbouring_starts(is_cheapest: Callable[[int], bool], end: int, length: int) -> list[int]:
    """The run of cheapest starts that is nearest to giving the piece `length` words."""
    nearest = next(filter(is_cheapest, _outwards(max(end - length, 0), end)))
    # Unrelated texts tie everywhere, so the run is bounded.
    earlier = range(nearest - 1, max(nearest - length - _CONTEXT_WORDS, -1), -1)
    return [nearest, *takewhile(is_cheapest, earlier), *takewhile(is_cheapest, range(nearest + 1, end + 1))]


def _outwards(centre: int, last: int) -> Iterator[int]:
    yield centre
    for shift in range(1, last + 1):
        yield from (offset for offset in (centre - shift, centre + shift) if 0 <= offset <= last)


def _spelling_distance(words: Sequence[str], before: Sequence[str], after: Sequence[str], cut: int) -> int:
    """In letters, between the words on each side of a cut and those on each side of the reference's."""
    left, right = words[max(cut - _CONTEXT_WORDS, 0) : cut], words[cut : cut + _CONTEXT_WORDS]
    return sum(
        Levenshtein.distance(" ".join(found), " ".join(expected))
        for found, expected in ((left, before[-_CONTEXT_WORDS:]), (right, after[:_CONTEXT_WORDS]))
    )
