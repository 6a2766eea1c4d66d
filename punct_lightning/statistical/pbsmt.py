"""Phrase-based translation (Koehn et al. 2003) with lexicalised reordering, and monotone punctuation."""

from typing import Self

from pydantic import Field, model_validator

from punct_lightning.statistical.compiled import Array
from punct_lightning.statistical.grammar.rules import Grammar
from punct_lightning.statistical.log_linear import Beam, LogLinearSettings, LogLinearSystem
from punct_lightning.statistical.search.forest import Forest
from punct_lightning.statistical.search.stack_decoder import MAX_DISTORTION_LIMIT, decode_stacks


class PhraseBasedSettings(LogLinearSettings):
    distortion_limit: int = Field(ge=0, le=MAX_DISTORTION_LIMIT)

    @model_validator(mode="after")
    def _punctuators_keep_the_order(self) -> Self:
        if self.punctuates and self.distortion_limit:
            raise ValueError("a punctuator keeps the order of the words: set distortion_limit=0")
        return self


class PhraseBased(LogLinearSystem[PhraseBasedSettings]):
    kind = "pbsmt"
    settings_type = PhraseBasedSettings

    def gap_limits(self) -> tuple[int, int]:
        return 0, self.settings.max_source_length

    def search(self, grammar: Grammar, weights: Array, beam: Beam) -> Forest:
        model, limit = self.knowledge.language_model, self.settings.distortion_limit
        return decode_stacks(grammar, model, weights, limit, beam.pop_limit, beam.beam_size)
