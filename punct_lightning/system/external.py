"""Another tool's output, standing in for a punctuator."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from punct_lightning.errors import InputError
from punct_lightning.settings import Settings, UserPath
from punct_lightning.store.keys import key_of
from punct_lightning.system.base import Conditions, System, Task
from punct_lightning.text.files import read_columns
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.transcript import Transcript

# A tool may change words, but a file that keeps fewer than this share was made from another text.
MIN_WORDS_KEPT = 0.5


class ExternalSettings(Settings):
    file: UserPath


class External(System[ExternalSettings]):
    kind = "external"
    settings_type = ExternalSettings

    def __init__(self, settings: ExternalSettings, output: PackedText) -> None:
        self.settings = settings
        self.output = output

    @classmethod
    def describe(cls, settings: ExternalSettings, conditions: Conditions) -> dict[str, Any]:
        return {"content": key_of(read_columns([settings.file]))}

    @classmethod
    def check_input(cls, settings: ExternalSettings, lines: int) -> None:
        _check_line_count(settings.file, len(read_columns([settings.file])[0]), lines)

    @classmethod
    def fit(cls, settings: ExternalSettings, task: Task, conditions: Conditions, folder: Path) -> Self:
        (lines,) = read_columns([settings.file])
        return cls(settings, PackedText.from_tokens(map(tokenizer_for(task.target_language).tokens, lines)))

    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        outputs = list(self.output)
        _check_line_count(self.settings.file, len(outputs), len(transcripts))
        kept = total = 0
        for given, output in zip(transcripts, outputs, strict=True):
            words = set(map(str.casefold, given.words))
            kept += len(words.intersection(map(str.casefold, output.words)))
            total += len(words)
        if kept < MIN_WORDS_KEPT * total:
            raise InputError(
                f"{self.settings.file}: holds only {kept / total:.0%} of the words to be punctuated, "
                "so it was made from another text"
            )
        return outputs

    def save_state(self, folder: Path) -> None:
        self.output.save(folder)

    @classmethod
    def load_state(cls, settings: ExternalSettings, conditions: Conditions, folder: Path) -> Self:
        return cls(settings, PackedText.load(folder))


def _check_line_count(file: Path, found: int, expected: int) -> None:
    if found != expected:
        raise InputError(f"unequal line counts: {file} has {found}, the test set has {expected}")
