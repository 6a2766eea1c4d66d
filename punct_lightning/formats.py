"""Files that appear whole or not at all, and JSON files that name their format and its version."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from punct_lightning.errors import InputError


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Readers see the old file or the new one, even after a power cut or beside another writer."""
    unfinished = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with unfinished.open("xb") as file:
            with suppress(FileNotFoundError):
                unfinished.chmod(path.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def named_file(path: Path) -> Iterator[BinaryIO]:
    """`whole_file` for a path that a user names, which may be a link, a pipe or a device, and stays one."""
    with path.open("wb") if path.exists() and not path.is_file() else whole_file(path.resolve()) as file:
        yield file


def write_whole(path: Path, content: bytes | memoryview) -> None:
    with whole_file(path) as file:
        file.write(content)


@dataclass(frozen=True)
class Format:
    """A folder of this format is known by its `file_name`."""

    name: str
    version: int
    file_name: str

    def write(self, folder: Path, content: dict[str, Any]) -> None:
        stamped = {"format": f"punct_lightning.{self.name}", "format_version": self.version, **content}
        text = json.dumps(stamped, indent=2, ensure_ascii=False)
        # A path's undecodable bytes are lone surrogates, which this spells as JSON does.
        write_whole(folder / self.file_name, f"{text}\n".encode(errors="backslashreplace"))

    def read(self, folder: Path) -> dict[str, Any]:
        path = folder / self.file_name
        if not folder.exists():
            raise InputError(f"{folder}: no such folder")
        if not path.is_file():
            raise InputError(f"{folder}: not a punct_lightning {self.name} (no {self.file_name} in it)")
        try:
            content = json.loads(path.read_bytes())
        except ValueError as error:
            raise InputError(f"{path}: damaged ({error})") from None
        if not isinstance(content, dict) or content.get("format") != f"punct_lightning.{self.name}":
            raise InputError(f"{path}: not a punct_lightning {self.name}")
        if content.get("format_version") != self.version:
            raise InputError(
                f"{path}: format version {content.get('format_version')} is unknown to this release; "
                "upgrade punct-lightning"
            )
        return content


RESULTS = Format("run", 1, "results.json")
"""Of a run's folder. It is here because `api`, which stands below `experiment`, opens runs too."""
