"""The units that a translator reads and writes: Moses' tokens, or byte-pair pieces of them.

A unit that starts a word begins with a space, so joining units gives back the words exactly.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, repeat

from tokenizers import Tokenizer, models, trainers

from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.transcript import Transcript

# The byte-pair trainer takes running text, not counts, so larger corpora are scaled down to this.
_MAX_TRAINING_TOKENS = 3_000_000
_UNKNOWN_CHARACTER = "\t"


class UnitSplitter:
    def __init__(self, language: str, byte_pairs: str | None = None) -> None:
        """`byte_pairs` comes from `learn_byte_pairs`. Without it, Moses' tokens stay whole."""
        self._moses = tokenizer_for(language)
        self._byte_pairs = Tokenizer.from_str(byte_pairs).model if byte_pairs else None

    def split(self, token: str) -> list[str]:
        first, *rest = self._moses.pieces(token)
        pieces = [f" {first}", *rest]
        if self._byte_pairs is None:
            return pieces
        # Cutting by offsets, which count bytes, keeps the characters that training never saw.
        return [
            piece.encode()[slice(*unit.offsets)].decode()
            for piece in pieces
            for unit in self._byte_pairs.tokenize(piece)
        ]

    def counts(self, text: PackedText) -> Counter[str]:
        counts: Counter[str] = Counter()
        for token, count in text.counts().items():
            for unit in self.split(token):
                counts[unit] += count
        return counts


def join_units(units: Iterable[str]) -> Transcript:
    return Transcript.from_tokens("".join(units).split())


def learn_byte_pairs(counts: Mapping[str, int], size: int) -> str:
    """A byte-pair model (Sennrich et al. 2016) of `size` units, as JSON."""
    scale = min(1.0, _MAX_TRAINING_TOKENS / max(1, sum(counts.values())))
    text = chain.from_iterable(repeat(piece, max(1, round(count * scale))) for piece, count in counts.items())
    tokenizer = Tokenizer(models.BPE(unk_token=_UNKNOWN_CHARACTER))
    trainer = trainers.BpeTrainer(vocab_size=size, special_tokens=[_UNKNOWN_CHARACTER], show_progress=False)
    tokenizer.train_from_iterator(text, trainer)
    return tokenizer.to_str()
