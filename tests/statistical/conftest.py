import pytest

from punct_lightning.experiment.config import compose_config, target_and_values
from punct_lightning.system.base import Conditions, Pairs, System, Task
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for


def _sample(folder, split, language, lines):
    text = list(read_lines(folder / f"{split}.{language}"))[:lines]
    return PackedText.from_tokens(tokenizer_for(language).tokens(line.lower()) for line in text)


@pytest.fixture(scope="session")
def punctuation_task(sample_dir):
    marks = MarkSet.parse()
    texts = [_sample(sample_dir, "train", "en", 400), _sample(sample_dir, "dev", "en", 20)]
    return Task(
        *(Pairs(text.view("stripped", marks), text.view("listed", marks)) for text in texts), "en", "en"
    )


@pytest.fixture(scope="session")
def translation_task(sample_dir):
    pairs = (
        Pairs(_sample(sample_dir, s, "nl", n), _sample(sample_dir, s, "en", n))
        for s, n in [("train", 300), ("dev", 12)]
    )
    return Task(*pairs, "nl", "en")


@pytest.fixture(scope="session")
def class_and_settings():
    """The class and settings of a real config, from overrides such as `model=ngram`."""

    def class_and_settings(choice, *overrides):
        config = compose_config(choice, *overrides)
        system_class, values = target_and_values(config, choice.partition("=")[0], System)
        return system_class, system_class.settings_type.checked(values)

    return class_and_settings


@pytest.fixture(scope="session")
def fit(class_and_settings, tmp_path_factory):
    def fit(task, *overrides):
        system_class, settings = class_and_settings(*overrides)
        return system_class.fit(settings, task, Conditions(0, {}), tmp_path_factory.mktemp("fit"))

    return fit
