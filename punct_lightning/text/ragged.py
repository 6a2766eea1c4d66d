"""Rows of integers that differ in length, held in two flat arrays."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.integer]


@dataclass(frozen=True)
class Ragged:
    """Row i is `values[offsets[i] : offsets[i + 1]]`."""

    values: Integers
    offsets: Integers

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[int]]) -> "Ragged":
        values, offsets = array("i"), array("q", [0])
        for row in rows:
            values.extend(row)
            offsets.append(len(values))
        return cls(np.asarray(values), np.asarray(offsets))

    @classmethod
    def from_lengths(cls, values: Integers, lengths: Integers) -> "Ragged":
        return cls(values, np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)]))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> Integers:
        return self.values[self.offsets[row] : self.offsets[row + 1]]

    @property
    def lengths(self) -> Integers:
        return np.diff(self.offsets)

    def between(self, start: int, stop: int) -> "Ragged":
        offsets = self.offsets[start : stop + 1]
        return Ragged(self.values[offsets[0] : offsets[-1]], offsets - offsets[0])

    def in_pieces(self, size: int) -> "Ragged":
        """The rows as one stream, cut without regard to where they end."""
        total = len(self.values)
        return Ragged(self.values, np.append(np.arange(0, total, size), total))

    def where(self, keep: NDArray[np.bool_]) -> "Ragged":
        """The same rows, with only the values for which `keep` holds."""
        dropped_before = np.searchsorted(np.flatnonzero(~keep), self.offsets)
        return Ragged(self.values[keep], self.offsets - dropped_before)

    def take(self, rows: Integers) -> "Ragged":
        starts = self.offsets[rows]
        lengths = self.offsets[rows + 1] - starts
        shifts = starts - (np.cumsum(lengths) - lengths)
        return Ragged.from_lengths(
            self.values[np.repeat(shifts, lengths) + np.arange(lengths.sum())], lengths
        )

    def expand(self, table: "Ragged") -> "Ragged":
        """The same rows, with each value v replaced by all of `table[v]`."""
        expanded = table.take(self.values)
        return Ragged(expanded.values, expanded.offsets[self.offsets])

    def sums(self, weights: Integers) -> Integers:
        """For each row, the sum of `weights[v]` over its values."""
        running = np.zeros(len(self.values) + 1, dtype=np.int64)
        np.cumsum(weights.astype(np.int32)[self.values], out=running[1:])
        return np.diff(running[self.offsets])

    def padded(self, filler: int, end: int | None = None) -> Integers:
        """Shape (rows, longest row), or one wider when `end` closes every row."""
        lengths = self.lengths
        matrix = np.full((len(self), lengths.max() + (end is not None)), filler, dtype=np.int64)
        matrix[np.arange(matrix.shape[1]) < lengths[:, None]] = self.values
        if end is not None:
            matrix[np.arange(len(self)), lengths] = end
        return matrix


class Numbering:
    """Numbers tokens in order of first appearance, over any number of texts."""

    def __init__(self) -> None:
        self.ids: dict[str, int] = defaultdict(count().__next__)

    def encode(self, lines: Iterable[Iterable[str]]) -> Ragged:
        return Ragged.from_rows(map(self.ids.__getitem__, tokens) for tokens in lines)
