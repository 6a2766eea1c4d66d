"""Many transcripts as arrays of token ids, small enough for millions of lines."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from punct_lightning.text.marks import Gap, MarkSet, is_sign
from punct_lightning.text.ragged import Integers, Numbering, Ragged
from punct_lightning.text.transcript import Transcript

View = Literal["original", "listed", "stripped"]
"""Which signs a text keeps: all, only the listed marks, or none."""


@dataclass(frozen=True)
class PackedText:
    """Each distinct token is stored once, in `types`, so work on a token's spelling is done once too."""

    types: Sequence[str]
    lines: Ragged

    @classmethod
    def from_tokens(cls, lines: Iterable[Iterable[str]]) -> "PackedText":
        numbering = Numbering()
        rows = numbering.encode(lines)
        return cls(list(numbering.ids), rows)

    @classmethod
    def from_transcripts(cls, transcripts: Iterable[Transcript]) -> "PackedText":
        return cls.from_tokens(transcript.tokens() for transcript in transcripts)

    @classmethod
    def load(cls, folder: Path) -> "PackedText":
        """Maps the arrays into memory without reading them."""
        values, offsets = (np.load(folder / name, mmap_mode="r") for name in ("ids.npy", "offsets.npy"))
        return cls(json.loads((folder / "types.json").read_bytes()), Ragged(values, offsets))

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        (folder / "types.json").write_text(json.dumps(self.types))
        np.save(folder / "ids.npy", self.lines.values)
        np.save(folder / "offsets.npy", self.lines.offsets)

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[Transcript]:
        for row in range(len(self)):
            yield Transcript.from_tokens(self.types[token] for token in self.lines[row].tolist())

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256(json.dumps(self.types).encode())
        digest.update(self.lines.values.data)
        digest.update(self.lines.offsets.data)
        return digest.hexdigest()

    def counts(self) -> dict[str, int]:
        """How often each token occurs."""
        counts = np.bincount(self.lines.values, minlength=len(self.types)).tolist()
        return {token: number for token, number in zip(self.types, counts, strict=True) if number}

    def word_count(self) -> int:
        return sum(number for token, number in self.counts().items() if not is_sign(token))

    def type_mask(self, test: Callable[[str], bool]) -> NDArray[np.bool_]:
        return np.fromiter(map(test, self.types), dtype=bool, count=len(self.types))

    def respelled(self, spell: Callable[[str], str], where: NDArray[np.bool_]) -> "PackedText":
        """With `spell` applied to the tokens at the places that `where` picks."""
        numbering = Numbering()
        replacements = numbering.encode([self.types, map(spell, self.types)])[1]
        values = np.array(self.lines.values)
        values[where] = replacements[values[where]]
        return PackedText(list(numbering.ids), Ragged(values, self.lines.offsets))

    def view(self, view: View, marks: MarkSet) -> "PackedText":
        if view == "original":
            return self
        kept = marks if view == "listed" else MarkSet(())
        stays = self.type_mask(lambda token: not is_sign(token) or bool(kept.select((token,))))
        text = PackedText(self.types, self.lines.where(stays[self.lines.values]))
        signs = text.type_mask(is_sign)[text.lines.values]
        return text.respelled(lambda token: "".join(kept.select((token,))) or token, signs)

    def gap_labels(self) -> tuple[list[Gap], Ragged]:
        """The distinct gaps, the empty one first, and each line's gaps as indexes into them."""
        signs = self.type_mask(is_sign)[self.lines.values]
        places = np.flatnonzero(signs)
        # A gap's number counts the words before it, and one closing gap for each earlier line.
        lines = np.searchsorted(self.lines.offsets, places, side="right") - 1
        gaps = places - np.arange(len(places)) + lines
        filled, starts = np.unique(gaps, return_index=True)
        contents = Ragged(self.lines.values[places], np.append(starts, len(places)))
        ids: dict[bytes, int] = defaultdict(count(1).__next__)
        lengths: Integers = self.lines.lengths - np.bincount(lines, minlength=len(self)) + 1
        labels = np.zeros(lengths.sum(), dtype=np.int32)
        labels[filled] = [ids[contents[row].tobytes()] for row in range(len(filled))]
        inventory = [tuple(self.types[i] for i in np.frombuffer(key, contents.values.dtype)) for key in ids]
        return [(), *inventory], Ragged.from_lengths(labels, lengths)
