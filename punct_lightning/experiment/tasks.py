"""The text that each stage learns from."""

from dataclasses import dataclass
from typing import Any

from punct_lightning.data.corpus import SPLITS, Corpus
from punct_lightning.experiment.strategy import Role, Stage, TextName, in_view, kept_marks, parse_text_name
from punct_lightning.segmentation.recutting import Recutting
from punct_lightning.segmentation.smart_case import SmartCaser
from punct_lightning.store.keys import code_revision, key_of
from punct_lightning.system.base import Pairs, Task
from punct_lightning.text.compounds import CompoundSplitter
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText


@dataclass(frozen=True)
class Tasks:
    corpus: Corpus
    languages: dict[Role, str]
    marks: MarkSet
    smart_caser: SmartCaser | None
    """For all source text."""
    compounds: CompoundSplitter | None
    """For the source text of a stage that translates."""
    recutting: Recutting | None
    """For a stage that segments."""

    def title(self, stage: Stage) -> str:
        texts = map(parse_text_name, (stage.reads, stage.produces))
        return " → ".join(f"{self.languages[role]} {view}" for role, view in texts)

    def describe(self, stage: Stage) -> dict[str, Any]:
        """All that determines `make(stage)`."""
        description: dict[str, Any] = {"code": code_revision(__name__), "smart_case": bool(self.smart_caser)}
        for side, name in (("source", stage.reads), ("target", stage.produces)):
            role, view = parse_text_name(name)
            language = self.languages[role]
            marks = sorted(kept_marks(view, self.marks).marks)
            description[side] = [language, view, marks, self.corpus.sides[language].fingerprint]
        description["documents"] = key_of([self.corpus.documents[split].tolist() for split in SPLITS])
        description["split_compounds"] = bool(self.compounds) and stage.translates
        if stage.segments and self.recutting:
            description["recutting"] = self.recutting.model_dump(mode="json")
        return description

    def make(self, stage: Stage) -> Task:
        languages = (self.languages[parse_text_name(name)[0]] for name in (stage.reads, stage.produces))
        return Task(self._pairs(stage, "train"), self._pairs(stage, "dev"), *languages)

    def _pairs(self, stage: Stage, split: str) -> Pairs:
        target, documents = self._text(stage.produces, split), self.corpus.documents[split]
        if stage.segments and self.recutting:
            target, documents = self.recutting(target, documents, self.marks, SPLITS.index(split))
            return Pairs(target.view("stripped", self.marks), target, documents)
        source = self._text(stage.reads, split)
        return Pairs(
            self.compounds(source) if self.compounds and stage.translates else source, target, documents
        )

    def _text(self, name: TextName, split: str) -> PackedText:
        role, view = parse_text_name(name)
        text = in_view(getattr(self.corpus.sides[self.languages[role]], split), view, self.marks)
        return self.smart_caser(text) if self.smart_caser and role == "source" else text
