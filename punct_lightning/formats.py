"""JSON files that say which format they hold, and in which version."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from punct_lightning.errors import InputError


@dataclass(frozen=True)
class Format:
    """A folder of this format is known by its `file_name`."""

    name: str
    version: int
    file_name: str

    def write(self, folder: Path, content: dict[str, Any]) -> None:
        """Readers see the whole file or none of it."""
        stamped = {"format": f"punct_lightning.{self.name}", "format_version": self.version, **content}
        unfinished = folder / f".{self.file_name}.part"
        unfinished.write_text(json.dumps(stamped, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
        unfinished.replace(folder / self.file_name)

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
