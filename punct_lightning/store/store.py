"""A folder of finished work, safe against crashes, damage and other processes."""

import logging
import os
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from punct_lightning.errors import InputError
from punct_lightning.formats import Format, write_whole
from punct_lightning.store.keys import file_digest, key_of

log = logging.getLogger(__name__)

ENTRY = Format("store entry", 1, "entry.json")
UNFINISHED = ".unfinished"
SCRATCH = "scratch"
"""A folder in an entry for what only serves to resume it. It goes once the entry is finished, not before."""


@dataclass(frozen=True)
class Store:
    root: Path

    def place(self, shelf: str, description: dict[str, Any]) -> Path:
        """Where the entry is, or will be."""
        return self.root / shelf / key_of(description)

    def get(self, shelf: str, description: dict[str, Any], make: Callable[[Path], None]) -> Path:
        """The folder that `description` determines, filled by `make` unless it is there and whole.

        If `make` is interrupted, its next call gets the same folder back, so it can resume.
        """
        entry = self.place(shelf, description)
        entry.parent.mkdir(parents=True, exist_ok=True)
        lock = lock_of(entry)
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
                _make(entry, description, make)
            shutil.rmtree(entry / SCRATCH, ignore_errors=True)
            # The folder's time says when it was last used.
            os.utime(entry)
        finally:
            lock.release()
        return entry


def lock_of(entry: Path) -> FileLock:
    return FileLock(entry.with_suffix(".lock"))


def _make(entry: Path, description: dict[str, Any], make: Callable[[Path], None]) -> None:
    folder = entry.with_suffix(UNFINISHED)
    (folder / SCRATCH).mkdir(parents=True, exist_ok=True)
    earlier = _begin_attempt(folder)
    started = time.perf_counter()
    make(folder)
    seconds = earlier + time.perf_counter() - started
    digests = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.match(".*.part"):
            path.unlink()
        elif path.is_file() and name.parts[0] not in (SCRATCH, ENTRY.file_name):
            # A network file system may report a full disk only now.
            with path.open("rb") as file:
                os.fsync(file.fileno())
            digests[name.as_posix()] = file_digest(path)
    ENTRY.write(folder, {"description": description, "seconds": seconds, "files": digests})
    folder.rename(entry)


def _begin_attempt(folder: Path) -> float:
    """The seconds of interrupted attempts, each up to the last file that it left for the next."""
    note = folder / SCRATCH / "seconds"
    earlier = 0.0
    if note.exists():
        last_write = max(path.stat().st_mtime for path in folder.rglob("*") if path.is_file())
        earlier = float(note.read_bytes()) + last_write - note.stat().st_mtime
    write_whole(note, str(earlier).encode())
    return earlier


def _is_whole(entry: Path) -> bool:
    try:
        return all(file_digest(entry / name) == digest for name, digest in ENTRY.read(entry)["files"].items())
    except (AttributeError, InputError, KeyError, FileNotFoundError):
        return False
