"""The resampled scores of one test set's outputs: as their runs kept them, or else computed."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from punct_lightning.evaluation.comparison import SystemScores
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.experiment import resamples
from punct_lightning.report.outputs import Output
from punct_lightning.store.keys import code_revision
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_columns, read_lines
from punct_lightning.text.talks import group_lines

_FILE = "scores.npz"


class Bootstrap(NamedTuple):
    samples: int
    seed: int


def scores_of(
    outputs: Sequence[Output], bootstrap: Bootstrap, store: Store
) -> tuple[list[SystemScores], Mapping[str, str]]:
    """With the signatures that they all share."""
    first = outputs[0]
    kept = [_kept(output, first.signatures, bootstrap) for output in outputs]
    if all(kept):
        return list(filter(None, kept)), first.signatures

    ground, talk_names = first.ground, first.scored.reference_documents
    documents = list(read_lines(talk_names)) if talk_names else None
    evaluator = Evaluator(
        read_columns(first.scored.references),
        ground.language,
        ground.marks,
        ground.metrics,
        *bootstrap,
        documents=documents,
        fold_marks=ground.fold_marks,
    )
    # Today's, for a run may have been scored by another release of a metric.
    signatures = (evaluator.compare_talks({}) if documents else evaluator.compare({})).signatures

    def score(output: Output, folder: Path) -> None:
        name, text = str(output.path), output.scored
        if text.documents:
            talks = group_lines(list(read_lines(text.path)), list(read_lines(text.documents)))
            comparison = evaluator.compare_talks({name: talks})
        else:
            comparison = evaluator.compare({name: read_columns([text.path, *text.references])[0]})
        resamples.save_scores(folder / _FILE, comparison.systems[name])

    def stored(output: Output) -> SystemScores:
        description = {
            "text": [output.text_key, ground.references, documents],
            "scoring": [dict(signatures), ground.fold_marks, *bootstrap, code_revision(Evaluator.__module__)],
        }
        entry = store.get("resamples", description, partial(score, output))
        scores = resamples.load_scores(entry / _FILE, bootstrap.samples)
        assert scores
        return scores

    progress = tqdm(outputs, "Scoring", unit="text", delay=2, leave=False, disable=None)
    return [_kept(output, signatures, bootstrap) or stored(output) for output in progress], signatures


def _kept(output: Output, signatures: Mapping[str, str], bootstrap: Bootstrap) -> SystemScores | None:
    name = resamples.file_name(output.path, output.scored.references, signatures, bootstrap.seed)
    return resamples.load_scores(output.run / resamples.FOLDER / name, bootstrap.samples)
