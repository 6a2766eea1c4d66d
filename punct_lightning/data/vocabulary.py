"""Numbering the symbols that a model knows."""

from collections.abc import Iterable, Mapping, Sequence

# A tab cannot be part of a token, so no text collides with these.
SPECIAL_SYMBOLS = ("\tpadding", "\tunknown", "\tboundary")
PADDING, UNKNOWN, BOUNDARY = range(len(SPECIAL_SYMBOLS))


class Vocabulary:
    def __init__(self, symbols: Sequence[str]) -> None:
        self.symbols = [*SPECIAL_SYMBOLS, *symbols]
        self._ids = {symbol: number for number, symbol in enumerate(self.symbols)}

    def __len__(self) -> int:
        return len(self.symbols)

    def ids(self, symbols: Iterable[str]) -> list[int]:
        return [self._ids.get(symbol, UNKNOWN) for symbol in symbols]


def most_frequent(counts: Mapping[str, int], limit: int | None, min_count: int = 1) -> list[str]:
    """In order of falling frequency, then of spelling."""
    frequent = (symbol for symbol, count in counts.items() if count >= min_count)
    return sorted(frequent, key=lambda symbol: (-counts[symbol], symbol))[:limit]
