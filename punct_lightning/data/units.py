"""The units that a translator reads and writes: Moses' tokens, or byte-pair pieces of them.

A unit that starts a word begins with a space, so joining units gives back the words exactly.
"""

import base64
import io
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate, pairwise

from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.transcript import Transcript


class UnitSplitter:
    def __init__(self, language: str, byte_pairs: str | None = None) -> None:
        """`byte_pairs` comes from `learn_byte_pairs`. Without it, Moses' tokens stay whole."""
        self._moses = tokenizer_for(language)
        self._byte_pairs = (
            SentencePieceProcessor(model_proto=base64.b64decode(byte_pairs)) if byte_pairs else None
        )

    def split(self, token: str) -> list[str]:
        first, *rest = self._moses.pieces(token)
        pieces = [f" {first}", *rest]
        if self._byte_pairs is None:
            return pieces
        # SentencePiece respells the space, so take only the places of its cuts.
        lengths = (len(unit) for piece in pieces for unit in self._byte_pairs.encode(piece, out_type=str))
        return [f" {token}"[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]

    def counts(self, text: PackedText) -> Counter[str]:
        counts: Counter[str] = Counter()
        for token, count in text.counts().items():
            for unit in self.split(token):
                counts[unit] += count
        return counts


def join_units(units: Iterable[str]) -> Transcript:
    return Transcript.from_tokens("".join(units).split())


def learn_byte_pairs(counts: Mapping[str, int], size: int) -> str:
    """A byte-pair model (Sennrich et al. 2016) of about `size` units, in base64."""
    model = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=(f"{piece}\t{count}" for piece, count in counts.items()),
        input_format="tsv",
        model_writer=model,
        model_type="bpe",
        # It wants room for every character and its own three symbols.
        vocab_size=max(size, len(set("".join(counts))) + 3),
        hard_vocab_limit=False,
        character_coverage=1.0,
        normalization_rule_name="identity",
        add_dummy_prefix=False,
        remove_extra_whitespaces=False,
        split_by_unicode_script=False,
        minloglevel=2,
    )
    return base64.b64encode(model.getvalue()).decode()
