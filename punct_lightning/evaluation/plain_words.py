"""BLEU and word error rate on bare words, which no change of case, marks or line ends can move."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from rapidfuzz.distance import Levenshtein

from punct_lightning.evaluation.bleu import Bleu
from punct_lightning.evaluation.cut_search import find_cuts
from punct_lightning.evaluation.metric import Statistics, TalkMetric
from punct_lightning.evaluation.ratios import error_rate
from punct_lightning.evaluation.resegmentation import split_words
from punct_lightning.evaluation.talks import Talk
from punct_lightning.text.marks import is_sign
from punct_lightning.text.tokenizer import tokenizer_for

# What the tokenizer leaves on a word, and a recogniser may not write: Mr., U.S., the States', import-.
_ATTACHED_SIGNS = re.compile(r"(?<!\d)\.|\.(?!\d)|['-]$")


class _PlainMetric(TalkMetric):
    """A talk is cut on its bare words too. Otherwise its marks would decide which words meet."""

    def __init__(self, references: Sequence[Sequence[str]], language: str) -> None:
        self._tokens = tokenizer_for(language).tokens
        self._references = [[self._words(line) for line in lines] for lines in references]

    def talk_statistics(self, talks: Sequence[Talk]) -> Statistics:
        pieces: list[list[str]] = [[] for _ in self._references[0]]
        for talk in talks:
            words = [word for line in talk.lines for word in self._words(line)]
            segments = [[lines[number] for lines in self._references] for number in talk.segments]
            for number, (start, end) in zip(talk.segments, pairwise(find_cuts(words, segments)), strict=True):
                pieces[number] = words[start:end]
        return self._count(pieces)

    @abstractmethod
    def _count(self, hypotheses: Sequence[Sequence[str]]) -> Statistics:
        """From the words of each segment."""

    def _words(self, line: str) -> list[str]:
        return [
            token.lower() if token.isalnum() else _ATTACHED_SIGNS.sub("", token.lower().replace("’", "'"))
            for token in self._tokens(" ".join(split_words(line)))
            if not is_sign(token)
        ]


class PlainBleu(_PlainMetric):
    def __init__(self, references: Sequence[Sequence[str]], language: str) -> None:
        super().__init__(references, language)
        self._bleu = Bleu([list(map(" ".join, lines)) for lines in self._references], language)
        self.signature = self._bleu.signature.replace("case:mixed", "case:lc|punct:no")

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        return {"plain_bleu": self._bleu.scores(totals)["bleu"]}

    def _count(self, hypotheses: Sequence[Sequence[str]]) -> Statistics:
        return self._bleu.statistics(list(map(" ".join, hypotheses)))


class Wer(_PlainMetric):
    """Statistics: the fewest edits to any reference, and the mean length of the references."""

    def __init__(self, references: Sequence[Sequence[str]], language: str) -> None:
        super().__init__(references, language)
        self.signature = f"nrefs:{len(references)}|lang:{language}|case:lc|punct:no"

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        return {"wer": error_rate(*totals.T)}

    def _count(self, hypotheses: Sequence[Sequence[str]]) -> Statistics:
        # Shape (references, segments).
        edits = [list(map(Levenshtein.distance, hypotheses, lines)) for lines in self._references]
        lengths = [list(map(len, lines)) for lines in self._references]
        return np.column_stack([np.min(edits, axis=0), np.mean(lengths, axis=0)])
