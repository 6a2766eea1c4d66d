"""A strategy with its systems, ready to be run on a test set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from json import JSONDecodeError
from pathlib import Path
from typing import Any, NamedTuple

from punct_lightning.errors import InputError
from punct_lightning.experiment.publishing import copy_system
from punct_lightning.experiment.run_folder import RESULTS
from punct_lightning.experiment.segmenting import Segmenting
from punct_lightning.experiment.strategy import Role, Stage, Strategy, TextName, in_view, parse_text_name
from punct_lightning.experiment.systems import FittedSystem, SavedSystem, predict
from punct_lightning.segmentation.recording import Recording
from punct_lightning.segmentation.smart_case import SmartCaser
from punct_lightning.segmentation.stream import Segments
from punct_lightning.store.store import Store
from punct_lightning.system.base import Conditions
from punct_lightning.text.compounds import CompoundSplitter
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.truecaser import Truecaser

_COMPOUNDS = "compounds.json"
# About as long as a line of a file may be. A decoder's memory grows with it.
_MAX_SEGMENT_TOKENS = 4_000


class Step(NamedTuple):
    stage: Stage
    input: PackedText
    output: PackedText


@dataclass(frozen=True)
class Pipeline:
    strategy: Strategy
    languages: dict[Role, str]
    marks: MarkSet
    truecasers: dict[Role, Truecaser]
    """A stream's source has a SmartCaser."""
    compounds: CompoundSplitter | None
    systems: dict[str, FittedSystem]
    """By the slot of each stage."""
    segmenting: Segmenting | None
    training: dict[str, Any]
    """The seed, the fingerprint and size of the corpus, and any systems that were trained elsewhere."""

    @classmethod
    def load(cls, run: Path, conditions: Conditions) -> "Pipeline":
        results, origin, folder = RESULTS.read(run), f"{run / RESULTS.file_name}: ", run / "systems"
        try:
            strategy = Strategy.checked(results["strategy"], f"{origin}strategy.")
            marks = MarkSet.parse(results["marks"])
            casers: dict[Role, type[Truecaser]] = {
                "source": SmartCaser if strategy.stream else Truecaser,
                "target": Truecaser,
            }
            systems: dict[str, FittedSystem] = {
                stage.slot: SavedSystem(folder / stage.slot, conditions)
                for stage in strategy.distinct_stages()
            }
            stage = strategy.segmenting_stage
            return cls(
                strategy,
                results["languages"],
                marks,
                {role: casers[role].load(folder / f"truecaser.{role}.json") for role in strategy.roles},
                CompoundSplitter.load(folder / _COMPOUNDS) if results.get("split_compounds") else None,
                systems,
                Segmenting.from_dict(results["segmenter"], systems[stage.slot], marks, f"{origin}segmenter.")
                if stage
                else None,
                results["training"],
            )
        except (KeyError, JSONDecodeError) as error:
            raise InputError(f"{run}: the run's files are damaged ({error!r})") from None

    def save(self, run: Path) -> dict[str, Any]:
        """Put the systems in a run's folder, and return what `load` needs from its results."""
        for slot, fitted in self.systems.items():
            copy_system(fitted.folder, run / "systems" / slot, fitted.settings)
        for role, truecaser in self.truecasers.items():
            truecaser.save(run / "systems" / f"truecaser.{role}.json")
        if self.compounds:
            self.compounds.save(run / "systems" / _COMPOUNDS)
        return {
            "strategy": self.strategy.model_dump(),
            "languages": self.languages,
            "marks": self.marks.marks,
            "split_compounds": bool(self.compounds),
            "segmenter": self.segmenting and self.segmenting.as_dict(),
            "training": self.training,
            "timings": {slot: fitted.timings for slot, fitted in self.systems.items()},
        }

    def view(self, lines: Sequence[str], name: TextName) -> PackedText:
        """Running text as a system would meet it in training."""
        role, view = parse_text_name(name)
        text = PackedText.from_tokens(map(tokenizer_for(self.languages[role]).tokens, lines))
        return in_view(self.truecasers[role](text), view, self.marks)

    def fed_to(self, stage: Stage, text: PackedText) -> PackedText:
        """With its words spelled as the stage's system knows them."""
        # An earlier stage, above all an external tool, may have put capitals after its marks.
        text = self.truecasers[parse_text_name(stage.reads)[0]](text)
        return self.compounds(text) if self.compounds and stage.translates else text

    def segment(self, strategy: Strategy, recording: Recording, store: Store) -> Segments:
        """What the stages of a strategy with a stream are fed, once a first stage has segmented it."""
        assert strategy.stream
        stream = recording.stream(strategy.stream.words, strategy.stream.cuts)
        stream = replace(stream, words=self.truecasers["source"](stream.words))
        if strategy.segmenting_stage and self.segmenting:
            stream = self.segmenting(stream, store)
        text, talks = stream.segments()
        if strategy.stages[-1].translates and (longest := text.lines.lengths.max()) > _MAX_SEGMENT_TOKENS:
            raise InputError(
                f"strategy={strategy.name}: a segment has {longest:,} tokens, and a translator takes "
                f"{_MAX_SEGMENT_TOKENS:,}; lower asr.pause or set segmenter.max_words"
            )
        return Segments(in_view(text, strategy.input, self.marks), talks)

    def run(self, strategy: Strategy, text: PackedText, store: Store) -> list[Step]:
        """The stages that keep the lines, for this pipeline's own strategy or for one of its bounds."""
        steps = []
        for stage in strategy.stages:
            if not stage.segments:
                fed = self.fed_to(stage, text)
                text = predict(self.systems[stage.slot], fed, store)
                steps.append(Step(stage, fed, text))
        return steps
