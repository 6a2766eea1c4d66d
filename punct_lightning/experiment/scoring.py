"""Scoring a pipeline's outputs beside its bounds, and saying what the scores mean."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from punct_lightning.data.held_out import HeldOutSet
from punct_lightning.evaluation.comparison import Comparison
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.evaluation.tables import summary_table
from punct_lightning.experiment.pipeline import Pipeline
from punct_lightning.experiment.strategy import Stage, parse_text_name
from punct_lightning.store.store import Store
from punct_lightning.text.packed import PackedText

_SHOWN_SCORES = {
    "punctuated": ("precision", "recall", "f1", "inside_f1", "ser"),
    "translated": ("bleu", "chrf", "ter", "meteor", "f1"),
}


@dataclass(frozen=True)
class ScoredOutput:
    """`punctuated` or `translated`."""

    name: str
    language: str
    references: list[list[str]]
    system: str
    bounds: tuple[str, str] | None
    """The names of the lower and the upper bound."""
    lines: dict[str, list[str]]
    """Of the system and of its bounds."""
    comparison: Comparison

    def write(self, folder: Path) -> dict[str, Any]:
        """Write the texts, and return this output's part of the results."""
        files = {
            name: f"{self.name}.txt" if name == self.system else f"bounds/{name}.txt" for name in self.lines
        }
        references = [f"references/{self.name}.{number}.txt" for number in range(1, len(self.references) + 1)]
        for file, lines in zip(
            [*files.values(), *references], [*self.lines.values(), *self.references], strict=True
        ):
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_bytes("".join(f"{line}\n" for line in lines).encode())
        results: dict[str, Any] = {
            "file": files[self.system],
            "references": references,
            "language": self.language,
            "system": self.system,
        }
        if self.bounds:
            closure = self.comparison.gap_closure(self.system, *self.bounds)
            results["gap_closure"] = closure and asdict(closure)
        return {**results, "evaluation": self.comparison.as_dict()}

    def summary(self) -> str:
        parts = [f"{self.name} ({self.language})", summary_table(self.comparison, _SHOWN_SCORES[self.name])]
        if self.bounds:
            lower, upper = self.bounds
            gain = self.comparison.difference(self.system, lower, "bleu")
            verdict = "significant" if gain.is_significant else "not significant"
            parts.append(
                f"{self.system} against {lower}: {gain.value:+.2f} BLEU [{gain.low:+.2f}, {gain.high:+.2f}], "
                f"p = {gain.p_value:.3f}, {verdict}."
            )
            closure = self.comparison.gap_closure(self.system, lower, upper)
            parts.append(
                f"Gap closure: {closure.value:.0%} [{closure.low:.0%}, {closure.high:.0%}] of the BLEU gap "
                f"between {lower} and {upper}."
                if closure
                else f"Gap closure: the BLEU gap between {lower} and {upper} is too small to tell."
            )
        return "\n".join(parts)


def run_and_score(pipeline: Pipeline, held_out: HeldOutSet, samples: int, store: Store) -> list[ScoredOutput]:
    strategy = pipeline.strategy
    source = held_out.references[pipeline.languages["source"]][0]
    files = {name: stage for stage in strategy.stages for name in stage.files}
    # A metric that cannot handle the language says so here, before anything is trained.
    references = {name: _references(pipeline, held_out, stage) for name, stage in files.items()}
    languages = {
        name: pipeline.languages[parse_text_name(stage.produces)[0]] for name, stage in files.items()
    }
    evaluators = {
        name: Evaluator(references[name], languages[name], pipeline.marks, samples=samples) for name in files
    }

    outputs = {name: text for stage, text in pipeline.run(strategy, source, store) for name in stage.files}
    scored = []
    for name, text in outputs.items():
        lines = {strategy.name: _running_text(text)}
        bounds = None
        if strategy.bounds and name == strategy.stages[-1].files[-1]:
            bounds = strategy.bounds.lower.name, strategy.bounds.upper.name
            lower, upper = (
                _running_text(pipeline.run(bound, source, store)[-1][1])
                for bound in (strategy.bounds.lower, strategy.bounds.upper)
            )
            lines = {bounds[0]: lower, **lines, bounds[1]: upper}
        comparison = evaluators[name].compare(lines)
        scored.append(
            ScoredOutput(name, languages[name], references[name], strategy.name, bounds, lines, comparison)
        )
    return scored


def _references(pipeline: Pipeline, held_out: HeldOutSet, stage: Stage) -> list[list[str]]:
    role, view = parse_text_name(stage.produces)
    references = held_out.references[pipeline.languages[role]]
    if view != "stripped":
        return references
    return [_running_text(pipeline.view(reference, stage.produces)) for reference in references]


def _running_text(text: PackedText) -> list[str]:
    return [transcript.capitalised().render() for transcript in text]
