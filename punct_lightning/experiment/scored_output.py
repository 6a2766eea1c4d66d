"""One text that a run made, with its scores: how it is written down, and what the scores mean."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from punct_lightning.evaluation.bootstrap import Estimate
from punct_lightning.evaluation.comparison import Comparison
from punct_lightning.evaluation.tables import TITLES, summary_table
from punct_lightning.experiment.resamples import write_resamples
from punct_lightning.text.files import write_lines

SIMULATED_NOTE = "The ASR output is simulated, not a recogniser's."


@dataclass(frozen=True)
class OwnSegments:
    """A stream's output as the system cut it."""

    talks: dict[str, list[str]]
    reference_documents: list[str]
    is_simulated: bool
    is_tuned_on_simulated: bool

    @property
    def count(self) -> int:
        return sum(bool(line) for lines in self.talks.values() for line in lines)

    def write(self, folder: Path, name: str) -> dict[str, Any]:
        files = {
            "file": f"segments/{name}.txt",
            "documents": f"segments/{name}.docs",
            "reference_documents": f"references/{name}.docs",
        }
        write_lines(folder / files["file"], (line for lines in self.talks.values() for line in lines))
        write_lines(folder / files["documents"], (talk for talk, lines in self.talks.items() for _ in lines))
        write_lines(folder / files["reference_documents"], self.reference_documents)
        return {**files, "count": self.count}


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
    """Of the system and of its bounds, one for each line of the references."""
    comparison: Comparison
    shown_scores: tuple[str, ...]
    """The first is the one by which the bounds are compared."""
    segments: OwnSegments | None = None
    curve: Any = None
    """Precision against recall, if a tagger made the text."""

    def score(self, name: str) -> Estimate:
        return self.comparison.score(self.system, name)

    def write(self, folder: Path) -> dict[str, Any]:
        """Write the texts, and return this output's part of the results."""
        files = {
            name: f"{self.name}.txt" if name == self.system else f"bounds/{name}.txt" for name in self.lines
        }
        references = [f"references/{self.name}.{number}.txt" for number in range(1, len(self.references) + 1)]
        for file, lines in zip(
            [*files.values(), *references], [*self.lines.values(), *self.references], strict=True
        ):
            write_lines(folder / file, lines)
        write_resamples(folder, files, references, self.comparison)
        results: dict[str, Any] = {
            "file": files[self.system],
            "files": files,
            "references": references,
            "language": self.language,
            "system": self.system,
        }
        if self.segments:
            results["segments"] = self.segments.write(folder, self.name)
        if self.curve:
            results["curve"] = self.curve
        if self.bounds:
            closure = self.comparison.gap_closure(self.system, *self.bounds, self.shown_scores[0])
            results["gap_closure"] = closure and asdict(closure)
        return {**results, "evaluation": self.comparison.as_dict()}

    def summary(self) -> str:
        parts = [f"{self.name} ({self.language})", summary_table(self.comparison, self.shown_scores)]
        if self.bounds:
            lower, upper = self.bounds
            score, title = self.shown_scores[0], TITLES[self.shown_scores[0]]
            gain = self.comparison.difference(self.system, lower, score)
            verdict = "significant" if gain.is_significant else "not significant"
            parts.append(
                f"{self.system} against {lower}: {gain.value:+.2f} {title} "
                f"[{gain.low:+.2f}, {gain.high:+.2f}], p = {gain.p_value:.3f}, {verdict}."
            )
            closure = self.comparison.gap_closure(self.system, lower, upper, score)
            parts.append(
                f"Gap closure: {closure.value:.0%} [{closure.low:.0%}, {closure.high:.0%}] "
                f"of the {title} gap between {lower} and {upper}."
                if closure
                else f"Gap closure: the {title} gap between {lower} and {upper} is too small to tell."
            )
        if self.segments:
            note = f" {SIMULATED_NOTE}" if self.segments.is_simulated else ""
            if self.segments.is_tuned_on_simulated and not note:
                note = " Its segmenter was tuned on simulated ASR."
            parts.append(f"{self.system} has {self.segments.count:,} segments.{note}")
        return "\n".join(parts)
