"""From the files and run folders that `evaluate` is given to the texts that it scores."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from pathlib import Path
from typing import TypeVar

from punct_lightning.cli.evaluate_settings import Settings
from punct_lightning.errors import InputError
from punct_lightning.evaluation.labelled_words import read_labelled_words
from punct_lightning.evaluation.talks import Talks
from punct_lightning.experiment.run_folder import RunOutput, read_outputs
from punct_lightning.formats import RESULTS
from punct_lightning.text.files import read_columns, read_lines
from punct_lightning.text.marks import COUNTERPARTS, MarkSet
from punct_lightning.text.talks import group_lines
from punct_lightning.text.word_labels import LABEL_MARKS, holds_labels

_Value = TypeVar("_Value")

_MAX_TALK_CHARACTERS = 10_000_000


@dataclass(frozen=True)
class Inputs:
    references: list[list[str]]
    language: str | None
    marks: MarkSet


@dataclass(frozen=True)
class LineInputs(Inputs):
    """The systems have the references' lines."""

    systems: dict[str, list[str]]
    metrics: Sequence[str] = ()
    """If the lines do not hold the real words, the only metrics that make sense."""


@dataclass(frozen=True)
class TalkInputs(Inputs):
    """The systems have lines of their own."""

    systems: dict[str, Talks]
    documents: list[str] | None


def read_inputs(settings: Settings) -> LineInputs | TalkInputs:
    if any(map(holds_labels, [*settings.references, *settings.hypotheses])):
        return _read_labels(settings)
    runs = {path: _pick_output(path, settings) for path in settings.hypotheses if path.is_dir()}
    language = settings.language or _shared("lang", {path: run.language for path, run in runs.items()})
    marks = settings.marks or _shared("marks", {path: run.marks for path, run in runs.items()})
    reference_paths = settings.references or _shared_references(runs)
    if not reference_paths:
        raise InputError("no reference: add ref=FILE")
    names = _system_names(settings.hypotheses)
    paths = [runs[path].path if path in runs else path for path in settings.hypotheses]

    if not (settings.resegment or any(run.documents for run in runs.values())):
        columns = read_columns([*reference_paths, *paths])
        references, hypotheses = columns[: len(reference_paths)], columns[len(reference_paths) :]
        marks = marks or _usual_marks(references)
        return LineInputs(references, language, marks, dict(zip(names, hypotheses, strict=True)))

    reference_listing = settings.reference_documents or _shared_documents(runs)
    references, documents = _read_references(reference_paths, reference_listing)
    talks = {}
    # A single listing serves every hypothesis.
    listings = cycle(settings.hypothesis_documents or [None])
    for name, given, path, listing in zip(names, settings.hypotheses, paths, listings, strict=False):
        note = ""
        if given in runs:
            # A run that was given its sentences has the references' lines.
            listing = runs[given].documents or reference_listing
            note = " (simulated ASR)" if _is_simulated(given) else ""
        talks[name + note] = _read_talks(path, listing, documents)
    return TalkInputs(references, language, marks or _usual_marks(references), talks, documents)


def _usual_marks(references: Sequence[Sequence[str]]) -> MarkSet:
    text = "".join(map("".join, references))
    counts = {sign: text.count(sign) for signs in COUNTERPARTS.values() for sign in signs}
    return MarkSet.parse().for_script_of(counts, sum(map(len, references)))


def _is_simulated(run: Path) -> bool:
    return RESULTS.read(run).get("scored_on", {}).get("simulated_asr", False)


def _read_labels(settings: Settings) -> LineInputs:
    paths = [*settings.references, *settings.hypotheses]
    if not settings.references or not all(map(holds_labels, paths)):
        raise InputError("a .tsv file holds words and labels, so both hyp= and ref= must be .tsv files")
    if settings.resegment or settings.metrics not in (None, ["punctuation"]):
        raise InputError(".tsv files are scored label by label: leave out resegment= and metrics=")
    columns = read_labelled_words(paths)
    references, hypotheses = columns[: len(settings.references)], columns[len(settings.references) :]
    return LineInputs(
        references,
        settings.language or "en",
        settings.marks or MarkSet.parse("".join(LABEL_MARKS.values())),
        dict(zip(_system_names(settings.hypotheses), hypotheses, strict=True)),
        metrics=["punctuation"],
    )


def _read_references(paths: Sequence[Path], listing: Path | None) -> tuple[list[list[str]], list[str] | None]:
    if not listing:
        return read_columns(paths), None
    *references, _ = read_columns([*paths, listing])
    documents = _read_documents(listing, paths[0], references[0])
    return [lines[: len(documents)] for lines in references], documents


def _read_talks(path: Path, listing: Path | None, reference_documents: Sequence[str] | None) -> Talks:
    lines = list(read_lines(path, max_characters=_MAX_TALK_CHARACTERS))
    if reference_documents is None:
        if listing:
            raise InputError("hyp_docs= needs ref_docs=, the talk of each line of the references")
        if not any(lines):
            raise InputError(f"{path}: the file is empty")
        return group_lines(lines, None)
    documents = _read_documents(listing, path, lines) if listing else list(dict.fromkeys(reference_documents))
    if len(lines) < len(documents) or any(lines[len(documents) :]):
        raise InputError(
            f"{path} has {len(lines)} lines for {len(documents)} talks; "
            "give it one line for each talk, or name the talk of each line with hyp_docs=FILE"
        )
    return group_lines(lines[: len(documents)], documents)


def _read_documents(listing: Path, path: Path, lines: Sequence[str]) -> list[str]:
    """The talk of each of `lines`, which come from `path`. Blank lines at the end may go without."""
    (documents,) = read_columns([listing])
    while not documents[-1]:
        documents.pop()
    if "" in documents:
        raise InputError(f"{listing}: line {documents.index('') + 1} names no talk")
    if len(lines) < len(documents) or any(lines[len(documents) :]):
        raise InputError(f"unequal line counts: {path} has {len(lines)}, {listing} has {len(documents)}")
    return documents


def _pick_output(folder: Path, settings: Settings) -> RunOutput:
    outputs = read_outputs(folder)
    for name, output in reversed(outputs.items()):
        if settings.output in (None, name) and settings.language in (None, output.language):
            return output
    wanted = f"{settings.output or 'text'} output" + (f" in {settings.language}" if settings.language else "")
    held = " and ".join(f"{name} ({output.language})" for name, output in outputs.items())
    raise InputError(f"{folder}: the run has no {wanted}, only {held}")


def _shared(key: str, values: Mapping[Path, _Value]) -> _Value | None:
    """What all the run folders agree on, if there are any."""
    for folder, other in pairwise(values):
        if values[folder] != values[other]:
            raise InputError(f"{folder} and {other} differ in {key}; give {key}= to score them alike")
    return next(iter(values.values()), None)


def _shared_references(runs: Mapping[Path, RunOutput]) -> Sequence[Path]:
    # Runs keep their own copies of the references, so it is the text that must agree.
    _shared("ref", {folder: read_columns(run.references) for folder, run in runs.items()})
    return next((run.references for run in runs.values()), ())


def _shared_documents(runs: Mapping[Path, RunOutput]) -> Path | None:
    listings = {folder: run.reference_documents for folder, run in runs.items() if run.reference_documents}
    _shared("ref_docs", {folder: read_columns([listing]) for folder, listing in listings.items()})
    return next(iter(listings.values()), None)


def _system_names(paths: Sequence[Path]) -> list[str]:
    """The paths without the folders that they all share. A repeated one is numbered."""
    absolute = [path.absolute() for path in paths]
    shared = os.path.commonpath([path.parent for path in absolute])
    names, seen = [], Counter[str]()
    for path in absolute:
        name = os.path.relpath(path, shared)
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return names
