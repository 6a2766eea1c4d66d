"""The systems of a run: fitted once and kept in the store, or taken from a finished run."""

import json
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from punct_lightning.api.loading import load_system
from punct_lightning.errors import InputError
from punct_lightning.settings import Settings
from punct_lightning.store.keys import code_revision, file_digest, key_of
from punct_lightning.store.store import ENTRY, UNFINISHED, Store
from punct_lightning.system.base import Conditions, System, Task
from punct_lightning.text.packed import PackedText

log = logging.getLogger(__name__)

_TIMING = "timing.json"


class FittedSystem(Protocol):
    timings: dict[str, float | None]
    """Of its fitting and of the first text that it decoded in this run, from when that work was done."""

    @property
    def identity(self) -> Any:
        """All that determines its output for a given input."""

    @property
    def settings(self) -> Settings: ...

    @property
    def folder(self) -> Path: ...

    @property
    def workplaces(self) -> list[Path]:
        """The folders in which its files appear, while it is fitted and afterwards. Asking fits nothing."""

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
    timings: dict[str, float | None] = field(default_factory=dict)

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
        self.timings["fit_seconds"] = ENTRY.read(folder).get("seconds")
        log.info("%s is in %s", self.name, folder)
        return folder

    @property
    def workplaces(self) -> list[Path]:
        entry = self.store.place("systems", self.description)
        return [entry.with_suffix(UNFINISHED), entry]

    @cached_property
    def system(self) -> System[Any]:
        return self.system_class.load_state(self.settings, self.conditions, self.folder)


class SavedSystem:
    def __init__(self, folder: Path, conditions: Conditions) -> None:
        self.folder = folder
        self.workplaces = [folder]
        self.system = load_system(folder, conditions)
        self.settings = self.system.settings
        self.timings: dict[str, float | None] = {"fit_seconds": None}
        self.identity = {
            "files": [file_digest(path) for path in sorted(folder.iterdir()) if path.is_file()],
            "trainer": dict(conditions.trainer),
            "code": code_revision(type(self.system).__module__),
        }


def predict(fitted: FittedSystem, text: PackedText, store: Store) -> PackedText:
    """The system's output, decoded only if the store lacks it."""

    def decode(system: System[Any], folder: Path) -> None:
        PackedText.from_transcripts(system.predict(list(text))).save(folder)

    def warm_up(system: System[Any]) -> None:
        # A system may insist on the whole text.
        with suppress(InputError):
            system.predict(list(islice(text, 1)))

    return PackedText.load(decoded(fitted, text, store, decode, warm_up))


def decoded(
    fitted: FittedSystem,
    text: PackedText,
    store: Store,
    decode: Callable[[Any, Path], None],
    warm_up: Callable[[Any], None] = lambda _: None,
    **manner: Any,
) -> Path:
    """The folder that `decode(system, folder)` fills, once for each system, text and `manner`.

    `warm_up` is not timed, which keeps the loading of compiled code out of the system's speed.
    """

    def make(folder: Path) -> None:
        system = fitted.system
        warm_up(system)
        started = time.perf_counter()
        decode(system, folder)
        timing = {
            "decode_seconds": time.perf_counter() - started,
            "decode_lines": len(text),
            "decode_words": text.word_count(),
        }
        (folder / _TIMING).write_text(json.dumps(timing))

    description = {"system": fitted.identity, "input": text.digest, "code": code_revision(__name__), **manner}
    folder = store.get("outputs", description, make)
    if "decode_seconds" not in fitted.timings:
        fitted.timings.update(json.loads((folder / _TIMING).read_bytes()))
    return folder
