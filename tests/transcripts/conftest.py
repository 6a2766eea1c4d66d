import io
import sys
import zlib
from types import SimpleNamespace

import numpy as np
import pytest

from punct_lightning import Punctuator
from punct_lightning.cli import punctuate
from punct_lightning.runtime.options import Model
from punct_lightning.system.tagger import Tagger, Tags


class Scripted(Tagger):
    """Goes by each word alone, so that a test can say what must come out."""

    labels = ((), (",",), (".",), ("?",))
    special_spellings = {"iphone": "iPhone", "o'neill": "O'Neill", "münchen-ost": "München-OST"}  # noqa: RUF012
    threshold = 1.0
    marks = {"well": 1, "hello": 1, "today": 2, "home": 2, "u.s.": 2, "p.m.": 2, "why": 3}  # noqa: RUF012
    cases = dict.fromkeys(["i", "anna", "berlin", "haus", "über"], 1) | dict.fromkeys(
        ["nasa", "u.s.", "'s-gravenhage", *special_spellings], 2
    )

    def __init__(self):
        self.seen = []

    def tag(self, stretches):
        rows = [
            [stretches.words.types[i] for i in stretches.words.lines[n]] for n in range(len(stretches.words))
        ]
        self.seen += map(" ".join, rows)
        marks = np.eye(4, dtype=np.float32)[[self.marks.get(word, 0) for row in rows for word in row]]
        cases = np.eye(3, dtype=np.float32)[[self.cases.get(word, 0) for row in rows for word in row]]
        return Tags(marks * 0.8 + np.float32([0.1, 0.02, 0.06, 0.02]), cases * 0.97 + 0.01)


class Chaotic(Tagger):
    """What it gives a word depends on the whole window and its edges, so any change of context shows."""

    labels = ((), (",",), (".",), ("?",), (".", "¿"), ("(",), ("!", ")"))
    threshold = 0.4
    window = 18

    def tag(self, stretches):
        rows = [np.zeros((0, 10), np.float32)]
        for number, line in enumerate(stretches.words):
            context = f"{line.tokens()} {stretches.opens[number]} {stretches.closes[number]}"
            random = np.random.default_rng(zlib.crc32(context.encode()))
            rows.append(random.random((stretches.words.lines.lengths[number], 10), np.float32) ** 4 + 1e-6)
            rows[-1][:, 0] *= 12
        marks, cases = np.split(np.concatenate(rows), [7], axis=1)
        return Tags(marks / marks.sum(1, keepdims=True), cases / cases.sum(1, keepdims=True))


@pytest.fixture
def scripted():
    return Punctuator(Model(Scripted(), "en"))


@pytest.fixture(scope="session")
def chaotic():
    # Spanish has the most rules, as its marks come in pairs.
    return Punctuator(Model(Chaotic(), "es"))


@pytest.fixture
def command(scripted, monkeypatch, capsysbinary, tmp_path):
    """Runs `punctuate` in `tmp_path` with the scripted model."""
    monkeypatch.chdir(tmp_path)
    loaded = []
    for loader in ("load_model", "load_shipped"):
        monkeypatch.setattr(punctuate, loader, lambda name, *_: loaded.append(name) or scripted.model)

    def run(*arguments, given=""):
        data = given.encode() if isinstance(given, str) else given
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BufferedReader(io.BytesIO(data))))
        try:
            punctuate.main(arguments)
            status = 0
        except SystemExit as stop:
            status = stop.code
        out, err = capsysbinary.readouterr()
        return SimpleNamespace(out=out.decode(), err=err.decode(), status=status, loaded=loaded)

    return run
