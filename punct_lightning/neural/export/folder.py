"""An exported tagger's folder: its network, and how to feed it."""

import tempfile
from functools import singledispatch
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor

from punct_lightning.data.spelling import FeatureReader
from punct_lightning.data.vocabulary import BOUNDARY, PADDING
from punct_lightning.errors import InputError
from punct_lightning.neural.compact import Compact
from punct_lightning.neural.export.encoder import serialized_encoder
from punct_lightning.neural.export.recurrent import RecurrentTagger
from punct_lightning.neural.labeler import Labeler
from punct_lightning.neural.tagging import NeuralTagger
from punct_lightning.neural.transformer import Transformer
from punct_lightning.runtime.exported import EXPORTED, NETWORK_FILE
from punct_lightning.system.base import System
from punct_lightning.system.batching import CLOSES, EDGE_CODES


class _Network(NamedTuple):
    serialized: bytes
    reader: str
    reader_tables: dict[str, Any]


def export_tagger(system: System[Any], folder: Path, language: str | None) -> None:
    """The folder appears whole or not at all."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists already; choose another output folder")
    if not isinstance(system, NeuralTagger):
        raise InputError(
            f"a {system.kind} is no tagger; only compact, transformer and the LSTM labelers can be exported"
        )
    network = _network(system.cpu())
    description = {
        "language": language,
        "labels": system.labels,
        "threshold": system.threshold,
        "window": system.window,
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
    embeddings = tagger.embedding.weight
    largest = _largest_input(embeddings, tagger.features, tagger.edges)
    network = RecurrentTagger(
        embeddings, tagger.edges, None, largest, list(tagger.layers), tagger.output, len(tagger.labels)
    )
    tables = {"features": tagger.tables["features"], "spelling": True, "heard": True}
    return _Network(network.serialized(), "spelling", tables)


@_network.register
def _(tagger: Labeler) -> _Network:
    encoder = tagger.encoder
    embeddings = encoder.embedding.weight.detach().clone()
    embeddings[PADDING] = 0
    edges = torch.zeros(EDGE_CODES, embeddings.shape[1])
    if encoder.end is not None:
        edges[CLOSES:] = encoder.end
    largest = _largest_input(embeddings, encoder.features, edges)
    layers = list(encoder.recurrent.layers)
    network = RecurrentTagger(
        embeddings, edges, embeddings[BOUNDARY], largest, layers, tagger.output, len(tagger.labels)
    )
    tables = {
        "features": tagger.tables["features"],
        "spelling": tagger.settings.spelling_features,
        "heard": False,
    }
    return _Network(network.serialized(), "spelling", tables)


@torch.no_grad()
def _largest_input(embeddings: Tensor, features: FeatureReader, edges: Tensor) -> float:
    """Over the known words. The few inputs beyond it are clipped."""
    words = [symbol for symbol in features.vocabulary.symbols if " " not in symbol]
    sums = torch.nn.functional.embedding_bag(torch.from_numpy(features.table(words)), embeddings, mode="sum")
    return float(max(sums.abs().max(), embeddings.abs().max()) + edges.abs().max())
