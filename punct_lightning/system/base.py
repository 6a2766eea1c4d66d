"""The interface of a system: it is fitted on pairs of transcripts, and maps transcripts to transcripts."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

from punct_lightning.formats import Format
from punct_lightning.settings import Settings
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers
from punct_lightning.text.transcript import Transcript

SAVED_SYSTEM = Format("model", 1, "model.json")

SettingsT = TypeVar("SettingsT", bound=Settings)


@dataclass(frozen=True)
class Pairs:
    source: PackedText
    target: PackedText
    documents: Integers | None = None
    """Each document's first line, then the number of lines."""


@dataclass(frozen=True)
class Task:
    """What to learn. For a punctuator the source is the target, stripped."""

    train: Pairs
    dev: Pairs
    source_language: str
    target_language: str


@dataclass(frozen=True)
class Conditions:
    """What a run gives every system besides its own settings and data."""

    seed: int
    trainer: Mapping[str, Any]


class System(ABC, Generic[SettingsT]):
    """A punctuator or a translator.

    Settings under the name `decoding` play no part in fitting, so changing them retrains nothing.
    """

    kind: ClassVar[str]
    """Names the class in saved models. Its module bears the same name."""
    settings_type: ClassVar[type[Settings]]
    kinds: ClassVar[dict[str, type["System[Any]"]]] = {}
    """Every system class that has been imported."""
    learns: ClassVar[bool] = True
    """False if it takes nothing from the corpus, and so must get ordinary text."""

    settings: SettingsT

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            System.kinds[cls.kind] = cls

    @classmethod
    def describe(cls, settings: SettingsT, conditions: Conditions) -> dict[str, Any]:
        """All that determines the fitted system, apart from its task and its code."""
        return settings.model_dump(mode="json", exclude={"decoding"})

    @classmethod
    def check_input(cls, settings: SettingsT, lines: int) -> None:
        """Refuse, before anything is trained, a test set of this many lines if it cannot be handled."""

    @classmethod
    @abstractmethod
    def fit(cls, settings: SettingsT, task: Task, conditions: Conditions, folder: Path) -> Self:
        """`folder` is for logs and checkpoints. After an interruption it holds what was left there."""

    @abstractmethod
    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        """One output for each input, in order."""

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.save_state(folder)
        SAVED_SYSTEM.write(folder, {"kind": self.kind, "settings": self.settings.model_dump(mode="json")})

    @abstractmethod
    def save_state(self, folder: Path) -> None:
        """Write what was learned, as data that can be read without running code."""

    @classmethod
    @abstractmethod
    def load_state(cls, settings: SettingsT, conditions: Conditions, folder: Path) -> Self: ...
