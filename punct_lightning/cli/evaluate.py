"""The `evaluate` command.

It reads `key=value` itself: Hydra's grammar rejects `marks=.,?` and many ordinary paths.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import yaml

from punct_lightning.cli.shell import one_line_errors, print_in_utf8
from punct_lightning.errors import InputError
from punct_lightning.evaluation.comparison import Comparison
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.evaluation.exports import as_csv, as_json, as_latex
from punct_lightning.evaluation.tables import full_report
from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.run_folder import RunOutput, read_outputs
from punct_lightning.text.files import read_columns
from punct_lightning.text.marks import MarkSet

_Value = TypeVar("_Value")

_DEFAULTS = CONF_DIR / "evaluate.yaml"
_FORMATS: dict[str, Callable[[Comparison], str]] = {
    "table": full_report,
    "json": as_json,
    "csv": as_csv,
    "latex": as_latex,
}
_USAGE = """\
Score the output of any punctuator or translator, with intervals and paired significance tests.

  python evaluate.py hyp=FILE ref=FILE lang=en
  python evaluate.py hyp=[BASELINE,SYSTEM] ref=[FILE,FILE] lang=nl metrics=punctuation marks=.,?
  python evaluate.py hyp=[RUN,RUN] format=latex

A list is [a,b] or a,b, or the same key given again. Settings, with their defaults:
"""


@dataclass(frozen=True)
class Settings:
    hypotheses: list[Path]
    references: list[Path]
    language: str | None
    marks: MarkSet | None
    output: str | None
    metrics: list[str]
    format: str
    samples: int
    seed: int


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or {"-h", "--help"} & set(arguments):
        print(_USAGE, _DEFAULTS.read_text(encoding="utf-8"), sep="\n", end="")
        return
    print_in_utf8()
    with one_line_errors():
        settings = _parse(arguments)
        print(_FORMATS[settings.format](_compare(settings)))


def _parse(arguments: Sequence[str]) -> Settings:
    # BaseLoader leaves every value as text, like a typed one. Other loaders read `lang: no` as false.
    defaults = yaml.load(_DEFAULTS.read_text(encoding="utf-8"), yaml.BaseLoader)
    typed: dict[str, list[str]] = {}
    for argument in arguments:
        key, equals, value = argument.partition("=")
        if not equals:
            raise InputError(f"{argument!r} is not key=value; quote a value that holds spaces, or see --help")
        if key not in defaults:
            raise InputError(f"unknown setting {key!r}; choose from {', '.join(defaults)}")
        typed.setdefault(key, []).append(value)

    def items(key: str) -> list[str]:
        values = typed.get(key, defaults[key])
        return [item for value in ([values] if isinstance(values, str) else values) for item in _split(value)]

    def single(key: str) -> str:
        return _unquote(typed[key][-1]) if key in typed else "".join(defaults[key])

    if not items("hyp"):
        raise InputError("nothing to score: add hyp=FILE or hyp=RUN_FOLDER")
    if single("format").lower() not in _FORMATS:
        raise InputError(f"unknown format {single('format')!r}; choose from {', '.join(_FORMATS)}")
    return Settings(
        hypotheses=[_path(item) for item in items("hyp")],
        references=[_path(item) for item in items("ref")],
        language=_language(single("lang")) if single("lang") else None,
        marks=_marks(single("marks")) if single("marks") else None,
        output=single("output") or None,
        metrics=[item.lower() for item in items("metrics")],
        format=single("format").lower(),
        samples=_whole_number("samples", single("samples")),
        seed=_whole_number("seed", single("seed")),
    )


def _split(value: str) -> list[str]:
    """The items of `[a,b]` or `a,b`. Quotes protect a comma, and so does being the name of a file."""
    # Path.exists raises on a list that is too long for a file name.
    if value and os.path.exists(_path(value)):  # noqa: PTH110
        return [value]
    if value.startswith("[") and value.endswith("]"):
        value = value[1:-1]
    items = re.findall(r"""\s*("[^"]*"(?=\s*(?:,|$))|'[^']*'(?=\s*(?:,|$))|[^,]+)""", value)
    return [_unquote(item.strip()) for item in items if item.strip()]


def _path(item: str) -> Path:
    # Path.expanduser raises on a file name such as `~draft.txt`.
    return Path(os.path.expanduser(item))  # noqa: PTH111


def _unquote(value: str) -> str:
    return value[1:-1] if len(value) > 2 and value[0] == value[-1] and value[0] in "'\"" else value


def _marks(value: str) -> MarkSet:
    """From `.,?` or `[.,?]`, or from the list `['.', ',', '?']` that Hydra takes."""
    return MarkSet.parse(_split(value) if value.startswith(("['", '["')) else value)


def _language(value: str) -> str:
    code = re.fullmatch(r"([a-z]{2,3})([-_]\w+)*", value.lower())
    if not code:
        raise InputError(f"lang={value}: not a language code such as en, nl or de")
    return code[1]


def _whole_number(key: str, value: str) -> int:
    try:
        return int(value)
    except ValueError:
        raise InputError(f"{key}={value}: not a whole number") from None


def _compare(settings: Settings) -> Comparison:
    runs = {path: _pick_output(path, settings) for path in settings.hypotheses if path.is_dir()}
    language = settings.language or _shared("lang", {path: run.language for path, run in runs.items()})
    marks = settings.marks or _shared("marks", {path: run.marks for path, run in runs.items()})
    reference_paths = settings.references or _shared_references(runs)
    if not reference_paths:
        raise InputError("no reference: add ref=FILE")
    if not language:
        raise InputError("no language: add its code, such as lang=en")

    hypothesis_paths = [runs[path].path if path in runs else path for path in settings.hypotheses]
    columns = read_columns([*reference_paths, *hypothesis_paths])
    references, hypotheses = columns[: len(reference_paths)], columns[len(reference_paths) :]
    evaluator = Evaluator(
        references, language, marks or MarkSet.parse(), settings.metrics, settings.samples, settings.seed
    )
    return evaluator.compare(dict(zip(_system_names(settings.hypotheses), hypotheses, strict=True)))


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
