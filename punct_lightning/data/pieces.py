"""Words as the subword pieces of a pretrained encoder. Needs the `pretrained` extra."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from punct_lightning.data.spelling import as_heard
from punct_lightning.system.batching import CLOSES, OPENS
from punct_lightning.text.ragged import Integers, Ragged

MAX_PIECES = 5
"""Of one word, so that a window always fits the encoder. The middle of a longer word is left out."""


class PieceReader:
    def __init__(self, tokenizer_json: str, padding: int) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        # A word such as `<s>` is text like any other.
        self._tokenizer.encode_special_tokens = True
        self._padding = padding
        framed = self._tokenizer.encode("a")
        own = np.flatnonzero(np.logical_not(framed.special_tokens_mask))
        self._before, self._after = framed.ids[: own[0]], framed.ids[own[-1] + 1 :]
        self._full_stop = self._tokenizer.encode("a.", add_special_tokens=False).ids[-1:]

    def table(self, words: Sequence[str]) -> Ragged:
        """Each word's pieces, as after a space. A word that the tokenizer drops gets one all the same."""
        spaced = [f" {as_heard(word)}" for word in words]
        rows = (row.ids for row in self._tokenizer.encode_batch_fast(spaced, add_special_tokens=False))
        return Ragged.from_rows(
            ids[: MAX_PIECES - 1] + ids[MAX_PIECES - 1 :][-1:] or [self._padding] for ids in rows
        )

    def inputs(self, table: Ragged, words: Integers, edges: Integers) -> dict[str, Integers]:
        """From (batch, words) indexes into `table`: `last_pieces` in that shape, the rest (batch, pieces).

        A known edge of a sentence is shown as a full stop, which the encoder has learned to read.
        """
        heads = [self._before + self._full_stop * bool(code & OPENS) for code in edges[:, 0]]
        tails = [self._full_stop * bool(code & CLOSES) + self._after for code in edges[:, -1]]
        pieces = Ragged.from_rows(
            head + table.take(row).values.tolist() + tail
            for head, row, tail in zip(heads, words, tails, strict=True)
        ).padded(-1)
        return {
            "pieces": np.where(pieces < 0, self._padding, pieces),
            "mask": (pieces >= 0).astype(np.int64),
            "last_pieces": np.array([[len(head) - 1] for head in heads]) + table.lengths[words].cumsum(1),
        }
