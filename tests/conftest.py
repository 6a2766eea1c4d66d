import os

# The networks in these tests are too small to gain from threads.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import signal
from pathlib import Path

import pytest

import punct_lightning.data
from punct_lightning.experiment.config import compose_config

# A shell's background job ignores Ctrl-C, and so would the processes that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def sample_dir():
    return Path(punct_lightning.data.__file__).with_name("sample")


@pytest.fixture
def corpus_dir(tmp_path, sample_dir):
    """A Dutch-English corpus of a few lines, which a test may spoil."""
    folder = tmp_path / "corpus"
    folder.mkdir()
    for split, size in (("train", 60), ("dev", 10), ("test", 12)):
        for language in ("nl", "en"):
            lines = (sample_dir / f"{split}.{language}").read_bytes().splitlines(keepends=True)
            (folder / f"{split}.{language}").write_bytes(b"".join(lines[:size]))
    return folder


@pytest.fixture
def arguments(tmp_path, corpus_dir):
    """For train.py: that corpus, a few batches, and a store of the test's own."""
    return [
        *("data=files", f"data.dir='{corpus_dir}'", "data.source=nl", "data.target=en"),
        *("trainer=debug", "evaluation.samples=50", "translator=seq2seq", "translator.hidden_size=16"),
        *(f"store_dir='{tmp_path / 'store'}'", f"runs_dir='{tmp_path / 'runs'}'"),
    ]


@pytest.fixture
def configure(arguments):
    return lambda *overrides: compose_config(*arguments, *overrides)
