"""The settings of the `evaluate` command.

It reads `key=value` itself: Hydra's grammar rejects `marks=.,?` and many ordinary paths.
"""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from punct_lightning.errors import InputError
from punct_lightning.experiment import CONF_DIR
from punct_lightning.text.marks import MarkSet

DEFAULTS = CONF_DIR / "evaluate.yaml"

_FORMATS = ("table", "json", "csv", "latex", "text")
_TRUTH = {"true": True, "false": False}


@dataclass(frozen=True)
class Settings:
    hypotheses: list[Path]
    references: list[Path]
    language: str | None
    marks: MarkSet | None
    output: str | None
    resegment: bool
    hypothesis_documents: list[Path]
    reference_documents: Path | None
    fold_marks: bool
    metrics: list[str] | None
    format: str
    samples: int
    seed: int

    def __post_init__(self) -> None:
        if (self.reference_documents or self.hypothesis_documents) and not self.resegment:
            raise InputError("ref_docs= and hyp_docs= divide the text for resegmenting: add resegment=true")
        if len(self.hypothesis_documents) not in (0, 1, len(self.hypotheses)):
            raise InputError("hyp_docs= takes one file for all of hyp=, or one for each")


def parse_settings(arguments: Sequence[str]) -> Settings:
    # BaseLoader leaves every value as text, like a typed one. Other loaders read `lang: no` as false.
    defaults = yaml.load(DEFAULTS.read_text(encoding="utf-8"), yaml.BaseLoader)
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
        resegment=_truth("resegment", single("resegment")),
        hypothesis_documents=[_path(item) for item in items("hyp_docs")],
        reference_documents=_path(single("ref_docs")) if single("ref_docs") else None,
        fold_marks=_truth("fold_marks", single("fold_marks")),
        metrics=[item.lower() for item in items("metrics")] if single("metrics") else None,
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


def _truth(key: str, value: str) -> bool:
    if value.lower() not in _TRUTH:
        raise InputError(f"{key}={value}: neither true nor false")
    return _TRUTH[value.lower()]


def _whole_number(key: str, value: str) -> int:
    try:
        return int(value)
    except ValueError:
        raise InputError(f"{key}={value}: not a whole number") from None
