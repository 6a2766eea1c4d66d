"""An IWSLT release of TED talks, rewritten once as a plain corpus folder with its talks as documents."""

import logging
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.sources import CorpusSource
from punct_lightning.data.wit3 import TalkLines, read_held_out_talks, read_training_talks
from punct_lightning.errors import InputError
from punct_lightning.settings import UserPath
from punct_lightning.store.keys import code_revision, file_digest
from punct_lightning.store.store import Store
from punct_lightning.text.files import write_lines

log = logging.getLogger(__name__)

_ASR_FILE = r"(dev|test)\.(asr\..+|times)"

_Sides = Sequence[Path]
"""One text's file in each language."""
_Rows = dict[str, list[tuple[str, ...]]]
"""For each talk, its lines in all languages."""


class Lectures(CorpusSource):
    dir: UserPath
    dev: str | list[str]
    test: str | list[str]

    def locate(self, store: Store) -> CorpusFolder:
        if not self.dir.is_dir():
            raise InputError(f"{self.dir}: no such folder")
        pair = self._pair()
        texts = {
            "train": [self._sides(rf"train\.tags\.{pair}\.{{}}", f"train.tags.{pair}.{{}}")],
            "dev": self._sets(self.dev, pair),
            "test": self._sets(self.test, pair),
        }
        asr_files = self._matching(_ASR_FILE)
        description = {
            "texts": {
                split: [list(map(file_digest, sides)) for sides in sets] for split, sets in texts.items()
            },
            "asr": {path.name: file_digest(path) for path in asr_files},
            "languages": self.languages,
            "code": code_revision(__name__),
        }
        return CorpusFolder(
            store.get("splits", description, partial(_rewrite, texts, self.languages, asr_files))
        )

    def _pair(self) -> str:
        """As the file names spell it. A release for one direction serves the other too."""
        found = {path.name.lower().split(".")[2] for path in self._matching(r"train\.tags\.[\w-]+\..+")}
        suitable = sorted(
            pair for pair in found if all(f"-{code}-" in f"-{pair}-" for code in self.languages)
        )
        if (own := "-".join(self.languages)) in suitable:
            return own
        if not suitable:
            raise InputError(
                f"{self.dir}: no train.tags file for {' and '.join(self.languages)}; "
                "data=lectures reads an unpacked IWSLT release, and data=files plain text"
            )
        if len(suitable) > 1:
            raise InputError(f"{self.dir} holds {' and '.join(suitable)}: choose with data.target")
        return suitable[0]

    def _sets(self, names: str | list[str], pair: str) -> list[_Sides]:
        return [
            self._sides(rf"(.+\.)?{re.escape(name)}\.{pair}\.{{}}\.xml", f"*.{name}.{pair}.{{}}.xml")
            for name in ([names] if isinstance(names, str) else names)
        ]

    def _sides(self, pattern: str, shown: str) -> _Sides:
        """Both arguments have `{}` for the language."""
        sides = []
        for language in self.languages:
            files = self._matching(pattern.replace("{}", language))
            if not files:
                raise InputError(f"{self.dir / shown.replace('{}', language)}: no such file")
            if len(files) > 1:
                raise InputError(
                    f"{files[0]} and {files[1].name} both fit: name the set in full, or remove one"
                )
            sides.append(files[0])
        return sides

    def _matching(self, pattern: str) -> list[Path]:
        # Archives made on macOS hold a hidden `._` twin of every file.
        name = re.compile(rf"(?!\.){pattern}(\.gz)?", re.IGNORECASE)
        return sorted(path for path in self.dir.iterdir() if name.fullmatch(path.name))


def _rewrite(
    texts: Mapping[str, Sequence[_Sides]], languages: Sequence[str], asr_files: Sequence[Path], folder: Path
) -> None:
    dev, test = (_read_sets(texts[split], read_held_out_talks) for split in ("dev", "test"))
    if shared := dev.keys() & test.keys():
        raise InputError(f"data.dev and data.test share the talk {min(shared)}")
    train = _read_sets(texts["train"], read_training_talks)
    for talk in sorted(train.keys() & {*dev, *test}):
        log.warning("Talk %s is held out, so it is left out of the training text", talk)
        del train[talk]
    for split, talks in {"train": train, "dev": dev, "test": test}.items():
        rows = [(*row, talk) for talk, of_talk in talks.items() for row in of_talk]
        for column, suffix in enumerate([*languages, "docs"]):
            write_lines(folder / f"{split}.{suffix}", (row[column] for row in rows))
    for path in asr_files:
        shutil.copyfile(path, folder / path.name)


def _read_sets(sets: Sequence[_Sides], read: Callable[[Path], TalkLines]) -> _Rows:
    rows: _Rows = {}
    for paths in sets:
        sides = [read(path) for path in paths]
        for talk in dict.fromkeys(talk for side in sides for talk in side):
            if talk in rows:
                raise InputError(f"{paths[0]}: the talk {talk} is in an earlier set too")
            lines = [side.get(talk, []) for side in sides]
            shortest = min(map(len, lines))
            if any(any(of_side[shortest:]) for of_side in lines):
                counts = " and ".join(
                    f"{len(of_side)} in {path}" for of_side, path in zip(lines, paths, strict=True)
                )
                raise InputError(f"unequal line counts: the talk {talk} has {counts}")
            rows[talk] = list(zip(*lines, strict=False))
    return rows
