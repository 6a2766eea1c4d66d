"""A segmenter with its punctuator, whose evidence is stored and whose thresholds are tuned on the dev set."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from punct_lightning.experiment.systems import FittedSystem, decoded
from punct_lightning.segmentation.pooled import Pooled
from punct_lightning.segmentation.segmenter import Segmenter
from punct_lightning.segmentation.stream import Stream
from punct_lightning.segmentation.voting import Voting
from punct_lightning.store.keys import code_revision
from punct_lightning.store.store import Store
from punct_lightning.system.base import System
from punct_lightning.system.tagger import Floats
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText

_KINDS: dict[str, type[Segmenter]] = {Voting.kind: Voting, Pooled.kind: Pooled}


@dataclass
class Segmenting:
    segmenter: Segmenter
    punctuator: FittedSystem
    marks: MarkSet
    dev: Callable[[], Stream] | None = None
    """Gives the dev set with its right marks, until the segmenter has been tuned on it."""
    tuned_on: dict[str, Any] | None = None
    """The dev set's fingerprint, and whether its ASR is simulated."""

    @classmethod
    def from_dict(
        cls, saved: dict[str, Any], punctuator: FittedSystem, marks: MarkSet, origin: str
    ) -> "Segmenting":
        segmenter = _KINDS[saved["kind"]].checked(saved["settings"], f"{origin}settings.")
        return cls(segmenter, punctuator, marks, tuned_on=saved["tuned_on"])

    def as_dict(self) -> dict[str, Any]:
        settings = self.segmenter.model_dump(mode="json")
        return {"kind": self.segmenter.kind, "settings": settings, "tuned_on": self.tuned_on}

    def __call__(self, stream: Stream, store: Store) -> Stream:
        evidence = self._evidence(stream.words, store)
        if self.dev:
            reference, self.dev = self.dev(), None
            self.segmenter = self.segmenter.tuned(
                self._evidence(reference.words, store), reference, self.marks
            )
        return self.segmenter.segment(evidence, stream, self.marks)

    def _evidence(self, talks: PackedText, store: Store) -> Floats:
        segmenter = self.segmenter

        def gather(punctuator: System[Any], folder: Path) -> None:
            np.save(folder / "evidence.npy", segmenter.evidence(punctuator, talks, self.marks))

        manner = [
            segmenter.kind,
            segmenter.model_dump(mode="json", include=segmenter.evidence_settings),
            self.marks.marks,
            code_revision(type(segmenter).__module__),
        ]
        return np.load(decoded(self.punctuator, talks, store, gather, segmenter=manner) / "evidence.npy")
