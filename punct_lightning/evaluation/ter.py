"""Translation edit rate (Snover et al. 2006) with sacrebleu's tokenizer, defaults and signature."""

from collections.abc import Sequence

import numpy as np
from sacrebleu.metrics import TER

from punct_lightning.evaluation.metric import Statistics
from punct_lightning.evaluation.ratios import error_rate
from punct_lightning.evaluation.ter_search import count_edits
from punct_lightning.text.ragged import Numbering, Ragged


class Ter:
    """Statistics: the fewest edits to any reference, and the mean length of the references."""

    def __init__(self, references: Sequence[Sequence[str]]) -> None:
        # The placeholder references tell the signature their number.
        definition = TER(references=[[""]] * len(references))
        self.signature = str(definition.get_signature())
        self._tokenize = definition.tokenizer
        self._numbering = Numbering()
        self._references = [self._encode(lines) for lines in references]

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        encoded = self._encode(hypotheses)
        edits = [
            count_edits(encoded.values, encoded.offsets, reference.values, reference.offsets)
            for reference in self._references
        ]
        lengths = [reference.lengths for reference in self._references]
        return np.column_stack([np.min(edits, axis=0), np.mean(lengths, axis=0)])

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        return {"ter": error_rate(*totals.T)}

    def _encode(self, lines: Sequence[str]) -> Ragged:
        return self._numbering.encode(self._tokenize(line).split() for line in lines)
