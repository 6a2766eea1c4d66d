"""A tagger that `punct-lightning export` wrote, run by ONNX Runtime."""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Self

from onnxruntime import InferenceSession, SessionOptions

from punct_lightning.data.spelling import FeatureReader, as_heard
from punct_lightning.errors import InputError
from punct_lightning.formats import Format
from punct_lightning.system.batching import tag_in_batches
from punct_lightning.system.tagger import Floats, Stretches, Tagger, Tags
from punct_lightning.text.ragged import Integers

EXPORTED = Format("exported tagger", 1, "tagger.json")
NETWORK_FILE = "network.onnx"
SHIPPED = Path(__file__).with_name("weights")

Feeds = Callable[[Integers, Integers], dict[str, Integers]]
"""The network's inputs by name, from (batch, time) word numbers and edge codes."""

# Few enough that a batch's activations stay in a core's cache.
_BATCH_WORDS = 2_048
_WORDS_FOR_THREADS = 200


class ExportedTagger(Tagger):
    """Safe to share between threads. What it gives a stretch does not depend on the other stretches."""

    def __init__(self, network: bytes, description: Mapping[str, Any]) -> None:
        self.labels = [tuple(gap) for gap in description["labels"]]
        self.special_spellings = description["special_spellings"]
        self.language: str | None = description["language"]
        self.capitalised: list[str] = description["capitalised"]
        """Words to which its training text gave a capital, if it predicts no case itself."""
        self.window = int(description["window"])
        self.overlap = float(description.get("overlap", self.overlap))
        self._threshold = float(description["threshold"])
        self._cases = int(description["cases"])
        self._reader = _READERS[description["reader"]](**description["reader_tables"])
        options = SessionOptions()
        # Whole batches on separate threads gain more than threads within an LSTM's step.
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._session = InferenceSession(network, options, providers=["CPUExecutionProvider"])

    @classmethod
    def load(cls, folder: Path | str) -> Self:
        folder = Path(folder)
        description = EXPORTED.read(folder)
        try:
            return cls((folder / NETWORK_FILE).read_bytes(), description)
        except InputError:
            raise
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            cause = type(error).__name__
            raise InputError(
                f"{folder}: {EXPORTED.file_name} or {NETWORK_FILE} is damaged ({cause})"
            ) from None

    @property
    def threshold(self) -> float:
        return self._threshold

    def tag(self, stretches: Stretches) -> Tags:
        feeds = self._reader(stretches.words.types)

        def score(words: Integers, edges: Integers) -> Floats:
            return self._session.run(None, feeds(words, edges))[0]

        tag = partial(tag_in_batches, stretches, score, (len(self.labels), self._cases), _BATCH_WORDS)
        if len(stretches.words.lines.values) < _WORDS_FOR_THREADS:
            return tag()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        with ThreadPoolExecutor(cores) as pool:
            return tag(pool.map)


def _spelling_reader(
    features: Sequence[str], spelling: bool, heard: bool
) -> Callable[[Sequence[str]], Feeds]:
    reader = FeatureReader(features, spelling)

    def for_words(words: Sequence[str]) -> Feeds:
        table = reader.table(list(map(as_heard, words)) if heard else words)
        return lambda words, edges: {"features": table[words], "edges": edges}

    return for_words


def _piece_reader(tokenizer: str, padding: int) -> Callable[[Sequence[str]], Feeds]:
    try:
        from punct_lightning.data.pieces import PieceReader
    except ImportError:
        raise InputError("an exported transformer needs the package `tokenizers`") from None
    reader = PieceReader(tokenizer, padding)
    return lambda words: partial(reader.inputs, reader.table(words))


_READERS: dict[str, Callable[..., Callable[[Sequence[str]], Feeds]]] = {
    "spelling": _spelling_reader,
    "pieces": _piece_reader,
}
