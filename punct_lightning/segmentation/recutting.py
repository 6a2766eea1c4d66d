"""Training text whose line ends say nothing about its sentences."""

import numpy as np
from numpy.random import Generator

from punct_lightning.segmentation.simulation import AsrStatistics, with_word_errors
from punct_lightning.segmentation.stream import Stream
from punct_lightning.settings import Settings
from punct_lightning.system.tagger import Flags
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged


class Noise(Settings):
    copies: int
    wer: float
    statistics: AsrStatistics


class Recutting(Settings):
    words: tuple[int, int]
    """The shortest and the longest piece. The end of a document also ends a piece, which may be shorter."""
    noise: Noise | None
    """Copies of the text with simulated word errors are added to it."""

    def __call__(
        self, text: PackedText, documents: Integers, marks: MarkSet, seed: int
    ) -> tuple[PackedText, Integers]:
        """The new lines, with their marks, and the offsets of their documents."""
        generator = np.random.default_rng(seed)
        stream = Stream.from_lines(text, documents, marks)
        if noise := self.noise:
            noisy = (
                with_word_errors(stream, noise.wer, noise.statistics, generator) for _ in range(noise.copies)
            )
            stream = _joined([stream, *noisy])
        pieces, owners = stream.cut_after(self._random_ends(len(stream), generator)).segments()
        rows = np.flatnonzero(pieces.lines.lengths)
        firsts = np.unique(owners[rows], return_index=True)[1]
        return PackedText(pieces.types, pieces.lines.take(rows)), np.append(firsts, len(rows))

    def _random_ends(self, words: int, generator: Generator) -> Flags:
        shortest, longest = self.words
        stops = np.cumsum(generator.integers(shortest, longest, words // shortest, endpoint=True))
        ends = np.zeros(words, bool)
        ends[stops[stops <= words] - 1] = True
        return ends


def _joined(streams: list[Stream]) -> Stream:
    """The talks of streams that number their words alike."""
    rows = [stream.words.lines for stream in streams]
    talks = Ragged.from_lengths(
        np.concatenate([row.values for row in rows]), np.concatenate([row.lengths for row in rows])
    )
    return Stream(
        PackedText(streams[0].words.types, talks),
        np.concatenate([stream.marks for stream in streams]),
        np.concatenate([stream.ends for stream in streams]),
    )
