"""Learning marks and case from windows that are cut at random from one stream of words."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, TypeVar

import numpy as np
import torch
from pydantic import Field
from torch import Tensor
from torch.nn.functional import cross_entropy

from punct_lightning.neural.base import Tables
from punct_lightning.neural.datamodule import Batch, Examples
from punct_lightning.neural.recipe import Rate
from punct_lightning.neural.tagging import (
    NeuralTagger,
    TaggerDecoding,
    TaggerSettings,
    after_words,
    survey_labels,
)
from punct_lightning.segmentation.pooling import pooled_tags
from punct_lightning.system.base import Pairs, Task
from punct_lightning.system.batching import edge_codes
from punct_lightning.system.tagger import Stretches, choose_marks
from punct_lightning.text.casing import Case, case_of, special_spellings
from punct_lightning.text.marks import COUNTERPARTS, Gap, usual_openers
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged
from punct_lightning.text.transcript import Transcript
from punct_lightning.text.word_labels import folded

Window = Annotated[int, Field(ge=2)]


class StreamDecoding(TaggerDecoding):
    window: Window | None = None


class StreamTaggerSettings(TaggerSettings):
    decoding: StreamDecoding
    window: Window
    edge_share: Rate
    fold_marks: bool
    case_weight: Annotated[float, Field(gt=0)]


SettingsT = TypeVar("SettingsT", bound=StreamTaggerSettings)


class StreamTagger(NeuralTagger[SettingsT]):
    """It reads words as they are heard, in lower case, and learns the case that the truecaser left them."""

    cases = len(Case)

    def __init__(self, settings: SettingsT, tables: Tables) -> None:
        super().__init__(settings, tables)
        self.window = settings.decoding.window or settings.window
        self.special_spellings = tables["special_spellings"]
        # It labels only what follows a word, so a line's first `¿` has to come from the `?` that it predicts.
        self._openers = usual_openers(zip(self.labels, tables["label_counts"], strict=True))

    @classmethod
    @abstractmethod
    def survey_words(cls, settings: SettingsT, counts: dict[str, int]) -> Tables:
        """What it needs to read words, given how often each occurs."""

    @classmethod
    def survey(cls, settings: SettingsT, task: Task) -> Tables:
        counts = task.train.source.counts()
        return {
            **survey_labels(*_gaps(task.train.target, settings)),
            **cls.survey_words(settings, counts),
            "special_spellings": special_spellings(counts),
        }

    def examples(self, pairs: Pairs) -> Examples:
        lines = pairs.source.lines
        marks = after_words(self.labelled(*_gaps(pairs.target, self.settings))).astype(np.int64)
        cases = np.fromiter(map(case_of, pairs.source.types), np.int64)
        read = self.reader(pairs.source.types)
        length = min(self.settings.window, len(marks))
        documents = lines.offsets[[0, -1] if pairs.documents is None else pairs.documents]

        def collate(rows: Integers) -> Batch:
            starts = rows * length
            if self.training:
                # Torch's generator, because that is the one that a resumed run seeds alike.
                shift, edge = torch.rand(2, len(rows)).numpy()
                starts = np.minimum(starts + (shift * length).astype(np.int64), len(marks) - 1)
            else:
                edge = np.full(len(rows), 0.5)
            # Some windows move to a line's start or end, and are told so, as a whole text will be.
            opens, closes = edge < self.settings.edge_share / 2, 1 - edge < self.settings.edge_share / 2
            bounds = lines.offsets[np.searchsorted(lines.offsets, starts)]
            wanted = np.select([opens, closes], [bounds, bounds - length], starts)
            # A window stays within its document, unless that is shorter.
            document = np.searchsorted(documents, starts, side="right")
            starts = wanted.clip(documents[document - 1], documents[document] - length).clip(0)
            opens, closes = opens & (starts == wanted), closes & (starts == wanted)
            places = starts[:, None] + np.arange(length)
            words = lines.values[places]
            inputs = read(words, edge_codes(length, opens, closes))
            return *inputs, torch.from_numpy(marks[places]), torch.from_numpy(cases[words])

        return Examples(np.full(-(-len(marks) // length), length), collate)

    def loss(self, batch: Batch) -> tuple[Tensor, int]:
        *inputs, marks, cases = batch
        mark_scores, case_scores = self(*inputs).flatten(0, 1).split([len(self.labels), self.cases], -1)
        loss = cross_entropy(mark_scores, marks.flatten(), reduction="sum")
        if self.training:
            loss += self.settings.case_weight * cross_entropy(case_scores, cases.flatten(), reduction="sum")
        else:
            self.count_dev_marks(mark_scores, marks.flatten())
        return loss, marks.numel()

    def predict_batch(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        words = PackedText.from_tokens(transcript.words for transcript in transcripts)
        tags = pooled_tags(self, Stretches.whole(words), self.window, self.window // 2)
        chosen = Ragged(choose_marks(tags.marks, self.threshold), words.lines.offsets)
        return [
            transcript.with_gaps([(), *(self.labels[label] for label in chosen[row])]).opened(self._openers)
            for row, transcript in enumerate(transcripts)
        ]


def _gaps(text: PackedText, settings: StreamTaggerSettings) -> tuple[list[Gap], Ragged]:
    gaps, lines = text.gap_labels()
    if not settings.fold_marks:
        return gaps, lines
    counts = Counter(text.counts())
    own_signs = {mark: max(mark + signs, key=counts.__getitem__) for mark, signs in COUNTERPARTS.items()}
    return [tuple(own_signs[mark] for mark in folded(gap)) for gap in gaps], lines
