"""The text that a run is scored on. Every line counts, empty or not."""

from collections.abc import Sequence
from dataclasses import dataclass

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.speech import Speech
from punct_lightning.text.files import read_columns


@dataclass(frozen=True)
class HeldOutSet:
    references: dict[str, list[list[str]]]
    """For each language, the lines of each reference. The source language's first is the input."""
    speech: Speech | None = None
    """The source as talks, for the strategies that are not given its lines."""

    @classmethod
    def read(
        cls, folder: CorpusFolder, split: str, languages: Sequence[str], as_speech: bool = False
    ) -> "HeldOutSet":
        files = {language: folder.references(split, language) for language in languages}
        paths = [path for references in files.values() for path in references]
        columns = iter(read_columns([*paths, *folder.documents(split)]))
        return cls(
            {language: [next(columns) for _ in references] for language, references in files.items()},
            Speech.read(folder, split, languages[0]) if as_speech else None,
        )

    def __len__(self) -> int:
        return len(next(iter(self.references.values()))[0])
