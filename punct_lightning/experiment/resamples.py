"""The scores of a text on each resample of its test set, kept so that runs can be compared unscored.

Resamples depend only on the seed and the number of segments, so those of any two runs are paired.
"""

import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from punct_lightning.evaluation.comparison import Comparison, SystemScores
from punct_lightning.evaluation.confusion import Confusion
from punct_lightning.store.keys import file_digest, key_of

FOLDER = "resamples"
_FORMAT_VERSION = 1


def file_name(text: Path, references: Sequence[Path], signatures: Mapping[str, str], seed: int) -> str:
    """Made of what was scored and how, so that an edited text is never given the scores of the old one."""
    digests = [file_digest(path) for path in (text, *references)]
    return f"{key_of([digests, dict(signatures), seed])}.npz"


def write_resamples(
    run: Path, files: Mapping[str, str], references: Sequence[str], comparison: Comparison
) -> None:
    """`files`, by system, and `references` are already written, and named relative to `run`."""
    (run / FOLDER).mkdir(exist_ok=True)
    paths = [run / reference for reference in references]
    for system, file in files.items():
        name = file_name(run / file, paths, comparison.signatures, comparison.seed)
        save_scores(run / FOLDER / name, comparison.systems[system])


def save_scores(path: Path, system: SystemScores) -> None:
    confusion = system.confusion or Confusion((), np.zeros((0, 0), np.int64))
    np.savez_compressed(
        path,
        format_version=_FORMAT_VERSION,
        names=list(system.scores),
        scores=np.array(list(system.scores.values()), np.float32),
        labels=confusion.labels,
        counts=confusion.counts,
    )


def load_scores(path: Path, samples: int) -> SystemScores | None:
    """The first `samples` resamples. None if the file cannot give them, and the text must be scored again."""
    try:
        with np.load(path) as file:
            scores = file["scores"].astype(np.float64)  # (names, 1 + samples)
            if file["format_version"] != _FORMAT_VERSION or scores.shape[1] <= samples:
                return None
            labels = tuple(file["labels"].tolist())
            return SystemScores(
                dict(zip(file["names"].tolist(), scores[:, : samples + 1], strict=True)),
                Confusion(labels, file["counts"]) if labels else None,
            )
    except (FileNotFoundError, BadZipFile, EOFError, KeyError, ValueError, zlib.error):
        return None
