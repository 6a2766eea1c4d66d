"""What a store holds, and taking things out of it."""

import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import Timeout

from punct_lightning.errors import InputError
from punct_lightning.store.store import ENTRY, UNFINISHED, Store, lock_of

_REMOVED = ".removed"
_ENTRY_NAME = re.compile(rf"[0-9a-f]{{20}}({re.escape(UNFINISHED)}|{re.escape(_REMOVED)})?")


@dataclass(frozen=True)
class Entry:
    folder: Path
    description: dict[str, Any] | None
    """None unless it is finished."""
    seconds: float | None
    """That it took to make."""
    last_used: float
    size: int
    own_size: int
    """Without the files that run folders hold too, as hard links."""

    @property
    def key(self) -> str:
        return self.folder.stem

    @property
    def shelf(self) -> str:
        return self.folder.parent.name

    def remove(self) -> bool:
        """False, and nothing is removed, while a process is making it."""
        try:
            with lock_of(self.folder).acquire(timeout=0):
                # Renamed first, so that half of an entry is never resumed from.
                removed = self.folder.with_suffix(_REMOVED)
                if self.folder != removed:
                    shutil.rmtree(removed, ignore_errors=True)
                    self.folder.rename(removed)
                shutil.rmtree(removed)
        except (FileNotFoundError, Timeout):
            return False
        return True


def entries(store: Store) -> list[Entry]:
    """By shelf, the most recently used first. Whatever else lies in the folder is not the store's."""
    if not store.root.is_dir():
        raise InputError(f"{store.root}: no such folder")
    found = []
    for folder in store.root.glob("*/*"):
        if _ENTRY_NAME.fullmatch(folder.name) and folder.is_dir():
            # A running job may move or replace files meanwhile.
            with suppress(FileNotFoundError):
                if (folder / ENTRY.file_name).exists() or folder.with_suffix(".lock").exists():
                    found.append(_read(folder))
    return sorted(found, key=lambda entry: (entry.shelf, -entry.last_used))


def _read(folder: Path) -> Entry:
    content: dict[str, Any] = {}
    if not folder.suffix:
        with suppress(InputError):
            content = ENTRY.read(folder)
    files = [path.stat() for path in folder.rglob("*") if path.is_file()]
    return Entry(
        folder,
        content.get("description"),
        content.get("seconds"),
        last_used=max(status.st_mtime for status in (folder.stat(), *files)),
        size=sum(status.st_size for status in files),
        own_size=sum(status.st_size for status in files if status.st_nlink == 1),
    )
