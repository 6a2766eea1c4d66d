"""Hierarchical phrase-based translation (Chiang 2007)."""

from pydantic import Field

from punct_lightning.statistical.compiled import Array
from punct_lightning.statistical.grammar.rules import MAX_GAPS, Grammar
from punct_lightning.statistical.log_linear import Beam, LogLinearSettings, LogLinearSystem
from punct_lightning.statistical.search.chart_decoder import decode_chart
from punct_lightning.statistical.search.forest import Forest


class HieroSettings(LogLinearSettings):
    max_span: int = Field(ge=1, le=30)


class Hiero(LogLinearSystem[HieroSettings]):
    kind = "hiero"
    settings_type = HieroSettings

    def gap_limits(self) -> tuple[int, int]:
        return MAX_GAPS, self.settings.max_span

    def search(self, grammar: Grammar, weights: Array, beam: Beam) -> Forest:
        return decode_chart(grammar, self.knowledge.language_model, weights, beam.pop_limit, beam.beam_size)
