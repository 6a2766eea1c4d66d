"""Writing a run's folder, without overwriting anything and without leaving it half done."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from punct_lightning.errors import InputError
from punct_lightning.experiment.run_folder import CONFIG_FILE, RESULTS
from punct_lightning.settings import Settings
from punct_lightning.store.store import ENTRY
from punct_lightning.system.base import SAVED_SYSTEM

log = logging.getLogger(__name__)


_CONTENTS = (
    CONFIG_FILE,
    "punctuated.txt",
    "translated.txt",
    "bounds",
    "references",
    "resamples",
    "segments",
    "systems",
)


@contextmanager
def claim_run_folder(folder: Path, run_id: str) -> Iterator[Path]:
    """Hold `folder` for this run, unless that would overwrite another run's results or the user's files.

    Yields a folder to write in. What it holds moves into place once it has its results.
    """
    folder.mkdir(parents=True, exist_ok=True)
    staging = folder / ".unfinished"
    with FileLock(folder / ".lock"):
        _publish(staging, folder)
        if (folder / RESULTS.file_name).exists():
            if RESULTS.read(folder).get("run_id") != run_id:
                raise InputError(f"{folder} holds the results of a different run; choose another output_dir")
        elif found := [name for name in _CONTENTS if (folder / name).exists()]:
            raise InputError(f"{folder / found[0]} would be overwritten; choose another output_dir")
        staging.mkdir()
        try:
            yield staging
        finally:
            _publish(staging, folder)


def copy_system(origin: Path, destination: Path, settings: Settings) -> None:
    """With hard links where the file system allows, so that the runs of a sweep share their weights."""
    ignore = shutil.ignore_patterns(ENTRY.file_name, SAVED_SYSTEM.file_name)
    shutil.copytree(origin, destination, ignore=ignore, copy_function=_link_or_copy)
    # The stored system may have been fitted for a run with other decoding settings.
    SAVED_SYSTEM.write(
        destination, {**SAVED_SYSTEM.read(origin), "settings": settings.model_dump(mode="json")}
    )


def _publish(staging: Path, folder: Path) -> None:
    """The results move last, so a folder that has them is whole, and an interrupted move can be finished."""
    if (staging / RESULTS.file_name).exists():
        for name in (*_CONTENTS, RESULTS.file_name):
            new, old = staging / name, folder / name
            if new.exists() and not old.exists():
                new.rename(old)
            elif name.endswith(".txt") and new.exists() and new.read_bytes() != old.read_bytes():
                log.warning("%s has been edited and is kept; delete it to get this run's own again", old)
    shutil.rmtree(staging, ignore_errors=True)


def _link_or_copy(origin: str, destination: str) -> None:
    try:
        os.link(origin, destination)
    except OSError:
        shutil.copyfile(origin, destination)
