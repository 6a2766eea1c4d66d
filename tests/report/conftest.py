import zlib

import numpy as np
import pytest
from omegaconf import open_dict

from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.run import run
from punct_lightning.report.study import read_study
from punct_lightning.report.writing import write_report
from punct_lightning.settings import Settings
from punct_lightning.system.base import System
from punct_lightning.system.tagger import Stretches, Tagger, Tags, choose_marks
from punct_lightning.text.packed import PackedText

MARKUP = '</script><img src=x onerror="document.title=1"> & <b>bold</b> {{ 7 * 7 }}'
ODD_NAME = r"=1+1 <i>&$x$ 50% a|b \input{c} _d_"


class Unsaved(System):
    """Learns nothing."""

    def __init__(self, settings, seed=0):
        self.settings, self.seed = settings, seed

    @classmethod
    def fit(cls, settings, task, conditions, folder):
        return cls(settings, conditions.seed)

    def save_state(self, folder):
        pass

    @classmethod
    def load_state(cls, settings, conditions, folder):
        return cls(settings, conditions.seed)


class CopySettings(Settings):
    skip: str = ""


class Copier(Unsaved):
    """Translates English into English, so that its BLEU depends on the marks that it is fed."""

    kind = "report_copier"
    settings_type = CopySettings

    def predict(self, transcripts):
        lines = ([token for token in line.tokens() if token != self.settings.skip] for line in transcripts)
        return list(PackedText.from_tokens(lines))


class GuessSettings(Settings):
    cutoff: float
    noise: float


class Guesser(Unsaved, Tagger):
    """Expects a stop at the end and a comma before some words, and blurs that with noise."""

    kind = "report_guesser"
    settings_type = GuessSettings
    labels = ((), (",",), (".",))

    @classmethod
    def describe(cls, settings, conditions):
        return {**super().describe(settings, conditions), "seed": conditions.seed}

    @property
    def threshold(self):
        return self.settings.cutoff

    def tag(self, stretches):
        rows = []
        for line in stretches.words:
            for word, following in zip(line.words, [*line.words[1:], None], strict=False):
                luck = zlib.crc32(f"{self.seed} {word} {following}".encode()) / 2**32
                comma = 0.7 * (following in ("but", "and", "I", "we")) + self.settings.noise * luck**4
                rows.append([0.05, 0.01, 1] if following is None else [0.5, comma, 0.01])
        rows = np.array(rows, np.float32).reshape(-1, 3)
        return Tags(rows / rows.sum(1, keepdims=True), np.zeros((len(rows), 0), np.float32))

    def predict(self, transcripts):
        tags = self.tag(Stretches.whole(PackedText.from_transcripts(transcripts)))
        chosen = iter(choose_marks(tags.marks, self.threshold))
        return [
            line.with_gaps([(), *(self.labels[next(chosen)] for _ in line.words)]) for line in transcripts
        ]


@pytest.fixture(scope="session")
def make_run(tmp_path_factory, sample_dir):
    """Real runs of the two systems above, on the sample's English."""
    corpus, store = tmp_path_factory.mktemp("corpus"), tmp_path_factory.mktemp("store")
    for split in ("train", "dev", "test"):
        lines = (sample_dir / f"{split}.en").read_text(encoding="utf-8").splitlines()[:80]
        lines[3] = MARKUP
        for language in ("nl", "en"):
            (corpus / f"{split}.{language}").write_text("\n".join(lines) + "\n", encoding="utf-8")

    def make_run(
        folder, *overrides, model="careful", translator="copier", seed=1, noise=0.55, cutoff=1, skip=""
    ):
        config = compose_config(
            *("data=files", f"data.dir='{corpus}'", "data.source=nl", "data.target=en", f"seed={seed}"),
            *(f"store_dir='{store}'", f"runs_dir='{folder}'", *overrides),
        )
        config.model = {"_target_": f"{__name__}.Guesser", "cutoff": cutoff, "noise": noise}
        config.translator = {"_target_": f"{__name__}.Copier", "skip": skip}
        with open_dict(config):
            config.choices = {"model": model, "translator": translator}
        return run(config).folder

    return make_run


@pytest.fixture(scope="session")
def runs(tmp_path_factory, make_run):
    """Two punctuators, one with two seeds, before two translators; and a few other strategies."""
    folder = tmp_path_factory.mktemp("runs")
    for translator, skip in (("copier", ""), ("forgetful", "the")):
        make_run(folder, translator=translator, skip=skip)
        make_run(folder, translator=translator, skip=skip, seed=2)
        make_run(folder, translator=translator, skip=skip, model=ODD_NAME, noise=9)
    for strategy in ("post", "punctuate", "implicit", "unpunctuated"):
        make_run(folder, f"strategy={strategy}")
    return folder


@pytest.fixture(scope="session")
def study(runs):
    return read_study(runs)


@pytest.fixture(scope="session")
def report(tmp_path_factory, study):
    folder = tmp_path_factory.mktemp("report")
    write_report(study, folder, sentences=80)
    return folder


@pytest.fixture(scope="session")
def odd_texts():
    """A line of the corpus, and a punctuator's name."""
    return MARKUP, ODD_NAME


@pytest.fixture
def guesser():
    return lambda cutoff: Guesser(GuessSettings(cutoff=cutoff, noise=2))
