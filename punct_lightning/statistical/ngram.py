"""A punctuator that is an n-gram model of punctuated text."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from pydantic import PositiveInt

from punct_lightning.data.vocabulary import SPECIAL_SYMBOLS, UNKNOWN, Vocabulary, most_frequent
from punct_lightning.errors import InputError
from punct_lightning.settings import Settings, UserPath
from punct_lightning.statistical.compiled import Array, map_in_threads
from punct_lightning.statistical.insertion import Marks, NextTokenSearch, viterbi_search, window_search
from punct_lightning.statistical.lm.arpa import read_arpa, write_arpa
from punct_lightning.statistical.lm.kneser_ney import estimate
from punct_lightning.statistical.lm.model import END, NgramModel
from punct_lightning.statistical.storage import read_state, require, require_words, text_digest, write_state
from punct_lightning.system.base import Conditions, System, Task
from punct_lightning.text.marks import Gap, is_sign
from punct_lightning.text.ragged import Ragged
from punct_lightning.text.transcript import Transcript


class NgramDecoding(Settings):
    search: Literal["fw", "fw+bw", "viterbi"]
    sees_end: bool
    fillings: PositiveInt


class NgramSettings(Settings):
    order: PositiveInt
    vocabulary_size: PositiveInt | None
    arpa: UserPath | None
    decoding: NgramDecoding


class Ngram(System[NgramSettings]):
    kind = "ngram"
    settings_type = NgramSettings

    def __init__(
        self, settings: NgramSettings, model: NgramModel, vocabulary: Vocabulary, fillings: list[Gap]
    ) -> None:
        """`fillings` are the runs of marks that a gap held in training, the most frequent first."""
        self.settings = settings
        self.model = model
        self.vocabulary = vocabulary
        self.fillings = fillings

    @classmethod
    def describe(cls, settings: NgramSettings, conditions: Conditions) -> dict[str, Any]:
        if settings.arpa:
            return {"arpa": text_digest(settings.arpa)}
        return super().describe(settings, conditions)

    @classmethod
    def fit(cls, settings: NgramSettings, task: Task, conditions: Conditions, folder: Path) -> Self:
        text = task.train.target
        if settings.arpa:
            model, vocabulary = read_arpa(settings.arpa)
        else:
            counts = text.counts()
            kept = [*most_frequent(counts, settings.vocabulary_size), *filter(is_sign, counts)]
            vocabulary = Vocabulary(list(dict.fromkeys(kept)))
            words = np.array(vocabulary.ids(text.types), dtype=np.int32)[text.lines.values]
            model = estimate(Ragged(words, text.lines.offsets), len(vocabulary), settings.order)
        gaps, labels = text.gap_labels()
        ranked = (gaps[label] for label in np.argsort(-np.bincount(labels.values), kind="stable"))
        fillings = [gap for gap in ranked if gap and UNKNOWN not in vocabulary.ids(gap)]
        if settings.arpa and not fillings:
            raise InputError(
                f"{settings.arpa}: the model has none of the training text's marks; "
                "import a model of punctuated text in which each mark is a token"
            )
        return cls(settings, model, vocabulary, fillings)

    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        search = self._search()

        def punctuate(transcript: Transcript) -> Transcript:
            if not transcript.words:
                return Transcript.from_tokens(())
            gaps = search(np.array([*self.vocabulary.ids(transcript.words), END], dtype=np.int32))
            return transcript.with_gaps(tuple(self.vocabulary.symbols[mark] for mark in gap) for gap in gaps)

        return map_in_threads(punctuate, transcripts, self.kind)

    def write_arpa(self, path: Path) -> None:
        write_arpa(self.model, self.vocabulary, path)

    def save_state(self, folder: Path) -> None:
        tables = {"words": self.vocabulary.symbols[len(SPECIAL_SYMBOLS) :], "fillings": self.fillings}
        write_state(folder, tables, **self.model.arrays())

    @classmethod
    def load_state(cls, settings: NgramSettings, conditions: Conditions, folder: Path) -> Self:
        with read_state(folder) as (tables, arrays):
            model, vocabulary = NgramModel.from_arrays(arrays), Vocabulary(require_words(tables["words"]))
            require(len(vocabulary) == model.vocabulary_size, "a spelling for each word")
            return cls(settings, model, vocabulary, [tuple(require_words(gap)) for gap in tables["fillings"]])

    def _search(self) -> Callable[[Array], list[Marks]]:
        decoding = self.settings.decoding
        fillings = Ragged.from_rows(map(self.vocabulary.ids, [(), *self.fillings[: decoding.fillings]]))
        if decoding.search == "fw":
            return NextTokenSearch(self.model, np.unique(fillings.values).tolist(), decoding.sees_end)
        search = window_search if decoding.search == "fw+bw" else viterbi_search
        return partial(search, self.model, fillings, decoding.sees_end)
