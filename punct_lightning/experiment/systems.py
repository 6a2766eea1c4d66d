"""The systems of a run: fitted once and kept in the store, or taken from a finished run."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from punct_lightning.api.loading import load_system
from punct_lightning.settings import Settings
from punct_lightning.store.keys import code_revision, file_digest, key_of
from punct_lightning.store.store import Store
from punct_lightning.system.base import Conditions, System, Task
from punct_lightning.text.packed import PackedText

log = logging.getLogger(__name__)


class FittedSystem(Protocol):
    @property
    def identity(self) -> Any:
        """All that determines its output for a given input."""

    @property
    def settings(self) -> Settings: ...

    @property
    def folder(self) -> Path: ...

    @property
    def system(self) -> System[Any]: ...


@dataclass
class StoredSystem:
    """Fitted when it is first needed, unless the store has it."""

    name: str
    system_class: type[System[Any]]
    settings: Settings
    conditions: Conditions
    task_description: dict[str, Any]
    make_task: Callable[[], Task]
    store: Store

    @cached_property
    def description(self) -> dict[str, Any]:
        return {
            "kind": self.system_class.kind,
            "settings": self.system_class.describe(self.settings, self.conditions),
            "task": self.task_description,
            "code": code_revision(self.system_class.__module__),
        }

    @property
    def identity(self) -> Any:
        return [key_of(self.description), self.settings.model_dump(mode="json", include={"decoding"})]

    @cached_property
    def folder(self) -> Path:
        def fit(folder: Path) -> None:
            log.info("Fitting %s", self.name)
            self.system_class.fit(self.settings, self.make_task(), self.conditions, folder).save(folder)

        folder = self.store.get("systems", self.description, fit)
        log.info("%s is in %s", self.name, folder)
        return folder

    @cached_property
    def system(self) -> System[Any]:
        return self.system_class.load_state(self.settings, self.conditions, self.folder)


class SavedSystem:
    def __init__(self, folder: Path, conditions: Conditions) -> None:
        self.folder = folder
        self.system = load_system(folder, conditions)
        self.settings = self.system.settings
        self.identity = {
            "files": [file_digest(path) for path in sorted(folder.iterdir()) if path.is_file()],
            "trainer": dict(conditions.trainer),
            "code": code_revision(type(self.system).__module__),
        }


def predict(fitted: FittedSystem, text: PackedText, store: Store) -> PackedText:
    """The system's output, decoded only if the store lacks it."""

    def decode(folder: Path) -> None:
        PackedText.from_transcripts(fitted.system.predict(list(text))).save(folder)

    return PackedText.load(store.get("outputs", {"system": fitted.identity, "input": text.digest}, decode))
