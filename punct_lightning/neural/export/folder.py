"""An exported tagger's folder: its network, and how to feed it."""

import tempfile
from collections.abc import Iterable
from functools import singledispatch
from pathlib import Path
from typing import Any, NamedTuple

from punct_lightning.errors import InputError
from punct_lightning.neural.compact import Compact
from punct_lightning.neural.export.encoder import serialized_encoder
from punct_lightning.neural.export.recurrent import serialized_compact, serialized_labeler
from punct_lightning.neural.labeler import Labeler
from punct_lightning.neural.tagging import NeuralTagger
from punct_lightning.neural.transformer import Transformer
from punct_lightning.runtime.exported import EXPORTED, NETWORK_FILE
from punct_lightning.system.base import System


class _Network(NamedTuple):
    serialized: bytes
    reader: str
    reader_tables: dict[str, Any]


def export_tagger(
    system: System[Any], folder: Path, language: str | None, capitalised: Iterable[str]
) -> None:
    """The folder appears whole or not at all. `capitalised` comes from the run's truecaser."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists already; choose another output folder")
    if not isinstance(system, NeuralTagger):
        raise InputError(
            f"a {system.kind} is no tagger; only compact, transformer and the LSTM labelers can be exported"
        )
    network = _network(system.cpu())
    description = {
        "language": language,
        # A tagger that predicts no case was trained on truecased words.
        "capitalised": [] if system.cases else sorted(capitalised),
        "labels": system.labels,
        "threshold": system.threshold,
        "window": system.window,
        "overlap": system.overlap,
        "cases": system.cases,
        "reader": network.reader,
        "reader_tables": network.reader_tables,
        "special_spellings": system.special_spellings,
    }
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (unfinished := Path(scratch, "tagger")).mkdir()
        (unfinished / NETWORK_FILE).write_bytes(network.serialized)
        EXPORTED.write(unfinished, description)
        unfinished.replace(folder)


@singledispatch
def _network(tagger: NeuralTagger[Any]) -> _Network:
    raise InputError(f"a {tagger.kind} cannot be exported")


@_network.register
def _(tagger: Transformer) -> _Network:
    tables = {name: tagger.tables[name] for name in ("tokenizer", "padding")}
    return _Network(serialized_encoder(tagger), "pieces", tables)


@_network.register
def _(tagger: Compact) -> _Network:
    tables = {"features": tagger.tables["features"], "spelling": True, "heard": True}
    return _Network(serialized_compact(tagger), "spelling", tables)


@_network.register
def _(tagger: Labeler) -> _Network:
    tables = {
        "features": tagger.tables["features"],
        "spelling": tagger.settings.spelling_features,
        "heard": False,
    }
    return _Network(serialized_labeler(tagger), "spelling", tables)
