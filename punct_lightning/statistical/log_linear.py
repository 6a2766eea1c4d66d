"""What the phrase-based and the hierarchical system share: all but the shape of rules and the search."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

import numpy as np
from pydantic import Field, PositiveInt, model_validator

from punct_lightning.errors import InputError
from punct_lightning.settings import Settings, UserPath
from punct_lightning.statistical.compiled import CORES, Array, map_in_threads
from punct_lightning.statistical.features import INITIAL_WEIGHTS
from punct_lightning.statistical.grammar.bitext import Bitext
from punct_lightning.statistical.grammar.extraction import Extractor, Limits
from punct_lightning.statistical.grammar.rules import MAX_TARGET_LENGTH, Grammar
from punct_lightning.statistical.grammar.word_alignment import align_by_sampling, align_by_stripping
from punct_lightning.statistical.lexicon import Lexicon
from punct_lightning.statistical.lm.kneser_ney import estimate
from punct_lightning.statistical.lm.model import END, NgramModel
from punct_lightning.statistical.monolingual import read_like
from punct_lightning.statistical.search.forest import Forest
from punct_lightning.statistical.search.nbest import NBest, best_translations
from punct_lightning.statistical.storage import read_state, require, require_words, text_digest, write_state
from punct_lightning.statistical.tuning.mert import MertSettings, tune
from punct_lightning.statistical.tuning.objectives import MarkF1, TokenBleu
from punct_lightning.system.base import Conditions, Pairs, System, Task
from punct_lightning.system.curves import CURVES
from punct_lightning.text.marks import is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Ragged
from punct_lightning.text.transcript import Transcript

RuleLength = Annotated[int, Field(ge=1, le=MAX_TARGET_LENGTH)]


class Beam(Settings):
    pop_limit: PositiveInt
    beam_size: PositiveInt


class Tuning(MertSettings, Beam):
    objective: Literal["bleu", "f1"]
    lines: PositiveInt


class LogLinearSettings(Settings):
    punctuates: bool
    max_words: PositiveInt | None
    max_source_length: RuleLength
    max_target_length: RuleLength
    sample_size: PositiveInt
    max_translations: PositiveInt
    lm_order: PositiveInt
    lm_texts: list[UserPath]
    tuning: Tuning
    decoding: Beam

    @model_validator(mode="after")
    def _f1_is_for_punctuators(self) -> Self:
        if self.tuning.objective == "f1" and not self.punctuates:
            raise ValueError("tuning.objective=f1 needs punctuates=true")
        return self


SettingsT = TypeVar("SettingsT", bound=LogLinearSettings)


class Knowledge(NamedTuple):
    """All that is learned from the training text."""

    source_language: str
    lexicon: Lexicon
    bitext: Bitext
    language_model: NgramModel


class LogLinearSystem(System[SettingsT]):
    def __init__(self, settings: SettingsT, knowledge: Knowledge, weights: Array) -> None:
        self.settings = settings
        self.knowledge = knowledge
        self.weights = weights
        limits = Limits(
            settings.max_source_length,
            settings.max_target_length,
            *self.gap_limits(),
            settings.sample_size,
            settings.max_translations,
        )
        self._extractor = Extractor(knowledge.bitext, knowledge.language_model, limits)

    @abstractmethod
    def gap_limits(self) -> tuple[int, int]:
        """The most gaps in a rule, and the most source words that it may cover."""

    @abstractmethod
    def search(self, grammar: Grammar, weights: Array, beam: Beam) -> Forest: ...

    @classmethod
    def describe(cls, settings: SettingsT, conditions: Conditions) -> dict[str, Any]:
        texts = [text_digest(path) for path in settings.lm_texts]
        return {**super().describe(settings, conditions), "lm_texts": texts, "seed": conditions.seed}

    @classmethod
    def fit(cls, settings: SettingsT, task: Task, conditions: Conditions, folder: Path) -> Self:
        system = cls(
            settings, _learn(settings, task, conditions.seed), np.array(list(INITIAL_WEIGHTS.values()))
        )
        if settings.tuning.iterations:
            scores = system.tune(task.dev, task.target_language, conditions.seed)
            curve = folder / CURVES / "mert" / "metrics.csv"
            curve.parent.mkdir(parents=True, exist_ok=True)
            rows = [("step", f"dev/{settings.tuning.objective}"), *enumerate(scores)]
            curve.write_text("".join(f"{step},{score}\n" for step, score in rows))
        return system

    def tune(self, dev: Pairs, target_language: str, seed: int) -> list[float]:
        """Set the weights by MERT, and return the dev score of each iteration."""
        tuning, lexicon = self.settings.tuning, self.knowledge.lexicon.scratch_copy()
        rows = np.arange(min(tuning.lines, len(dev.source)))
        sources = lexicon.encode(dev.source, self.knowledge.source_language)
        references = lexicon.encode(dev.target, target_language).take(rows)
        grammars = map_in_threads(lambda row: self._extract(sources[row]), rows.tolist(), "extracting rules")

        def decode(weights: Array) -> list[NBest]:
            return map_in_threads(
                lambda grammar: self._nbest(grammar, weights, tuning, tuning.nbest), grammars, "tuning"
            )

        objective = MarkF1(lexicon.mark_mask()) if tuning.objective == "f1" else TokenBleu()
        self.weights, scores = tune(decode, references, objective, self.weights, tuning, seed)
        return scores

    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        return [best for (best,) in self.predict_nbest(transcripts, 1)]

    def predict_nbest(self, transcripts: Sequence[Transcript], size: int) -> list[list[Transcript]]:
        """For each input up to `size` outputs, the best first."""
        if size < 1:
            raise InputError(f"the size of an n-best list must be at least 1, not {size}")
        lexicon = self.knowledge.lexicon.scratch_copy()
        tokens = (line.words if self.settings.punctuates else line.tokens() for line in transcripts)
        sources = lexicon.encode(PackedText.from_tokens(tokens), self.knowledge.source_language)

        def translate(row: int) -> list[Transcript]:
            if not transcripts[row].words:
                return [Transcript.from_tokens(())]
            found = self._nbest(
                self._extract(sources[row]), self.weights, self.settings.decoding, size
            ).translations
            return [lexicon.decode(found[rank].tolist()) for rank in range(len(found))]

        return map_in_threads(translate, range(len(transcripts)), self.kind)

    def save_state(self, folder: Path) -> None:
        source_language, lexicon, bitext, language_model = self.knowledge
        weights = dict(zip(INITIAL_WEIGHTS, self.weights.tolist(), strict=True))
        tables = {"weights": weights, "source_language": source_language, "units": lexicon.units}
        write_state(folder, tables, **bitext.arrays(), **language_model.arrays())

    @classmethod
    def load_state(cls, settings: SettingsT, conditions: Conditions, folder: Path) -> Self:
        with read_state(folder) as (tables, arrays):
            lexicon = Lexicon(not settings.punctuates, require_words(tables["units"]))
            bitext, language_model = Bitext.from_arrays(arrays, len(lexicon)), NgramModel.from_arrays(arrays)
            weights = np.array([float(tables["weights"][name]) for name in INITIAL_WEIGHTS])
            require(np.isfinite(weights), "finite weights")
            return cls(
                settings, Knowledge(str(tables["source_language"]), lexicon, bitext, language_model), weights
            )

    def _extract(self, words: Array) -> Grammar:
        return self._extractor(np.append(words, END).astype(np.int32))

    def _nbest(self, grammar: Grammar, weights: Array, beam: Beam, size: int) -> NBest:
        return best_translations(self.search(grammar, weights, beam), grammar.length, size)


def _learn(settings: LogLinearSettings, task: Task, seed: int) -> Knowledge:
    # The target language is numbered first, so that the language model's words are a range.
    lexicon = Lexicon(not settings.punctuates)
    extra_texts = (read_like(path, task.target_language, task.train.target) for path in settings.lm_texts)
    texts = [lexicon.encode(text, task.target_language) for text in (task.train.target, *extra_texts)]
    target_units = len(lexicon)
    source, target = lexicon.encode(task.train.source, task.source_language), texts[0]
    if settings.max_words:
        rows = _short_pairs(task.train, settings.max_words)
        source, target = source.take(rows), target.take(rows)
    if settings.punctuates:
        links = align_by_stripping(source, target, lexicon.mark_mask())
    else:
        spellings = [unit.strip().lower() for unit in lexicon.units]
        links = align_by_sampling(source, target, spellings, seed, CORES)
    bitext = Bitext.build(source, target, links, max(settings.max_source_length, settings.max_target_length))
    del source, target, links
    lines = Ragged.from_lengths(
        np.concatenate([text.values for text in texts]), np.concatenate([text.lengths for text in texts])
    )
    return Knowledge(task.source_language, lexicon, bitext, estimate(lines, target_units, settings.lm_order))


def _short_pairs(pairs: Pairs, max_words: int) -> Array:
    lengths = [text.lines.sums(1 - text.type_mask(is_sign)) for text in (pairs.source, pairs.target)]
    rows = np.flatnonzero(np.maximum(*lengths) <= max_words)
    if not len(rows):
        raise InputError(f"every training pair is longer than max_words={max_words}")
    return rows
