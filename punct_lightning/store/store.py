"""A folder of finished work, safe against crashes, damage and other processes."""

import logging
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from punct_lightning.errors import InputError
from punct_lightning.formats import Format
from punct_lightning.store.keys import file_digest, key_of

log = logging.getLogger(__name__)

ENTRY = Format("store entry", 1, "entry.json")


@dataclass(frozen=True)
class Store:
    root: Path

    def get(self, shelf: str, description: dict[str, Any], make: Callable[[Path], None]) -> Path:
        """The folder that `description` determines, filled by `make` unless it is there and whole.

        If `make` is interrupted, its next call gets the same folder back, so it can resume.
        """
        entry = self.root / shelf / key_of(description)
        entry.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(entry.with_suffix(".lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            log.info("Waiting for another process to finish %s", entry)
            lock.acquire()
        try:
            if entry.exists() and not _is_whole(entry):
                log.warning("%s is damaged and will be made again", entry)
                shutil.rmtree(entry)
            if not entry.exists():
                unfinished = entry.with_suffix(".unfinished")
                unfinished.mkdir(exist_ok=True)
                make(unfinished)
                ENTRY.write(unfinished, {"description": description, "files": _digests(unfinished)})
                unfinished.rename(entry)
        finally:
            lock.release()
        return entry


def _digests(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and ENTRY.file_name not in path.name)
    return {path.relative_to(folder).as_posix(): file_digest(path) for path in files}


def _is_whole(entry: Path) -> bool:
    try:
        return all(file_digest(entry / name) == digest for name, digest in ENTRY.read(entry)["files"].items())
    except (InputError, KeyError, FileNotFoundError):
        return False
