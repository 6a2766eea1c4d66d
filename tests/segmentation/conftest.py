import random

import pytest

from punct_lightning.data.speech import Passage
from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.planning import asr_settings
from punct_lightning.segmentation.recording import stream_of
from punct_lightning.text.marks import MarkSet


@pytest.fixture(scope="session")
def marks():
    return MarkSet.parse(".,?!")


@pytest.fixture(scope="session")
def statistics():
    return asr_settings(compose_config()).statistics


@pytest.fixture(scope="session")
def stream(marks):
    """From talks written as `line | line`, and perhaps the start and end of each line."""

    def stream(*talks, times=()):
        spans = iter(times)
        passages = [[Passage(line, next(spans, None)) for line in talk.split("|")] for talk in talks]
        return stream_of(dict(enumerate(passages)), "en", marks)

    return stream


@pytest.fixture(scope="session")
def written():
    """The inverse of `stream`."""

    def written(stream):
        text, owners = stream.segments()
        lines = [line.render() for line in text]
        return [
            " | ".join(line for line, owner in zip(lines, owners, strict=True) if owner == talk)
            for talk in range(len(stream.words))
        ]

    return written


@pytest.fixture(scope="session")
def random_talks():
    """Some empty or of a word or two. Every word tells its talk and its place."""

    def random_talks(seed):
        draw = random.Random(seed)
        gaps = [" "] * 6 + [", ", ". ", ". | ", "? | ", " | "]
        return [
            "".join(f"t{talk}w{place}{draw.choice(gaps)}" for place in range(length))
            .removesuffix("| ")
            .strip()
            for talk, length in enumerate(draw.choices([0, 1, 2, 9, 40], k=5))
        ]

    return random_talks
