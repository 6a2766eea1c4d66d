from pathlib import Path

import pytest
from hydra import compose, initialize_config_dir

from punct_lightning.experiment.config import target_and_values
from punct_lightning.system.base import Conditions, Pairs, System, Task
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for

ROOT = Path(__file__).parents[2]


def _sample(split, language, lines):
    text = list(read_lines(ROOT / f"punct_lightning/data/sample/{split}.{language}"))[:lines]
    return PackedText.from_tokens(tokenizer_for(language).tokens(line.lower()) for line in text)


@pytest.fixture(scope="session")
def punctuation_task():
    marks = MarkSet.parse()
    texts = [_sample("train", "en", 400), _sample("dev", "en", 20)]
    return Task(
        *(Pairs(text.view("stripped", marks), text.view("listed", marks)) for text in texts), "en", "en"
    )


@pytest.fixture(scope="session")
def translation_task():
    pairs = (Pairs(_sample(s, "nl", n), _sample(s, "en", n)) for s, n in [("train", 300), ("dev", 12)])
    return Task(*pairs, "nl", "en")


@pytest.fixture(scope="session")
def configure():
    """The class and settings of a real config, from overrides such as `model=ngram`."""

    def configure(choice, *overrides):
        with initialize_config_dir(str(ROOT / "conf"), version_base=None):
            config = compose("train", [choice, *overrides])
        system_class, values = target_and_values(config, choice.partition("=")[0], System)
        return system_class, system_class.settings_type.checked(values)

    return configure


@pytest.fixture(scope="session")
def fit(configure, tmp_path_factory):
    def fit(task, *overrides):
        system_class, settings = configure(*overrides)
        return system_class.fit(settings, task, Conditions(0, {}), tmp_path_factory.mktemp("fit"))

    return fit
