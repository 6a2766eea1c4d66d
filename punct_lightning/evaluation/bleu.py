"""BLEU (Papineni et al. 2002) with sacrebleu's tokenizers, defaults and signature."""

from collections.abc import Sequence

import numpy as np

from punct_lightning.errors import InputError
from punct_lightning.evaluation.metric import Statistics
from punct_lightning.evaluation.ngrams import ngram_matches, ngram_totals
from punct_lightning.evaluation.ratios import ratio
from punct_lightning.text.ragged import Numbering, Ragged

_ORDER = 4


class Bleu:
    def __init__(self, references: Sequence[Sequence[str]], language: str) -> None:
        # A statistical system needs only the functions below, and should not wait for this.
        from sacrebleu.metrics import BLEU

        try:
            # The placeholder references tell the signature their number.
            self._definition = BLEU(trg_lang=language, references=[[""]] * len(references))
        except RuntimeError:
            raise InputError(f"BLEU for {language} needs: pip install 'sacrebleu[{language}]'") from None
        self.signature = str(self._definition.get_signature())
        self._numbering = Numbering()
        self._references = [self._encode(lines) for lines in references]

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        return bleu_statistics(self._encode(hypotheses), self._references)

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        return {"bleu": bleu_scores(totals)}

    def _encode(self, lines: Sequence[str]) -> Ragged:
        if self._definition.tokenizer_signature != "13a":
            return self._numbering.encode(self._definition.tokenizer(line.rstrip()).split() for line in lines)
        # No rule of 13a looks across a space, and text repeats its chunks, so each is cut only once.
        chunks = Numbering()
        text = chunks.encode(map(str.split, lines))
        return text.expand(self._numbering.encode(map(self._cut_13a_chunk, chunks.ids)))

    def _cut_13a_chunk(self, chunk: str) -> list[str]:
        if chunk.isalpha():
            return [chunk]
        if chunk[-1] in ".,;:?!" and chunk[:-1].isalpha():
            return [chunk[:-1], chunk[-1]]
        return self._definition.tokenizer(chunk).split()


def bleu_statistics(hypotheses: Ragged, references: Sequence[Ragged]) -> Statistics:
    """For each segment: the two lengths, then the matches of each order, then the totals of each order."""
    # Shape (references, segments). Sorted, so that the shorter of two equally close lengths wins.
    lengths = np.sort([reference.lengths for reference in references], axis=0)
    closest = lengths[np.abs(lengths - hypotheses.lengths).argmin(axis=0), np.arange(len(hypotheses))]
    matches = ngram_matches(hypotheses, references, _ORDER)
    return np.column_stack([hypotheses.lengths, closest, matches, ngram_totals(hypotheses, _ORDER)])


def bleu_scores(totals: Statistics) -> Statistics:
    length, reference_length = totals[:, 0], totals[:, 1]
    matches, ngrams = np.hsplit(totals[:, 2:], 2)
    # NIST smoothing: the k-th order without a match gets 1 / 2^k of one.
    smoothed = np.where(matches > 0, matches, 0.5 ** np.cumsum(matches == 0, axis=1))
    precision = ratio(smoothed, ngrams).prod(axis=1) ** (1 / _ORDER)
    brevity_penalty = np.exp(np.minimum(1 - ratio(reference_length, length), 0))
    return 100 * brevity_penalty * precision * matches.any(axis=1)
