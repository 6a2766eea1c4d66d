"""Finding a corpus's files in a folder: `{train,dev,test}.{language}`, plain or gzipped."""

import re
from dataclasses import dataclass
from pathlib import Path

from punct_lightning.errors import InputError


@dataclass(frozen=True)
class CorpusFolder:
    path: Path

    def text(self, split: str, language: str) -> Path:
        for file in self._matching(rf"{split}\.{re.escape(language)}"):
            return file
        raise InputError(f"{self.path / split}.{language}: no such file, plain or .gz")

    def references(self, split: str, language: str) -> list[Path]:
        """`test.en` first, then any such as `test.ref2.en`, `test.en.refB` and `test.en.2`."""
        code = re.escape(language)
        return [
            self.text(split, language),
            *self._matching(rf"{split}\.(ref\w*\.{code}|{code}\.(ref\w*|\d+))"),
        ]

    def documents(self, split: str) -> list[Path]:
        """The file that gives each line's document, if there is one."""
        return self._matching(rf"{split}\.docs")

    def times(self, split: str) -> list[Path]:
        """The file that gives each line's start and end, if there is one."""
        return self._matching(rf"{split}\.times")

    def asr_text(self, split: str, language: str) -> list[Path]:
        return self._matching(rf"{split}\.asr\.{re.escape(language)}")

    def asr_documents(self, split: str) -> list[Path]:
        return self._matching(rf"{split}\.asr\.docs")

    def asr_ctm(self, split: str, language: str) -> list[Path]:
        return self._matching(rf"{split}\.asr\.{re.escape(language)}\.ctm")

    def _matching(self, pattern: str) -> list[Path]:
        if not self.path.is_dir():
            raise InputError(f"{self.path}: no such folder")
        found: dict[str, Path] = {}
        for file in sorted(self.path.iterdir()):
            name = file.name.lower().removesuffix(".gz")
            if re.fullmatch(pattern, name) and found.setdefault(name, file) != file:
                raise InputError(f"{found[name]} and {file} both exist: remove one of them")
        return list(found.values())
