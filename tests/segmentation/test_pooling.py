import numpy as np
import pytest

from punct_lightning.segmentation.pooling import pooled_tags
from punct_lightning.system.tagger import Stretches, Tagger, Tags, choose_marks
from punct_lightning.text.packed import PackedText


class Echo(Tagger):
    """Gives each word its own number, its place in the window, and the edges that it is told of."""

    labels = ((), (",",), (".",), ("?",))
    threshold = 1

    def tag(self, stretches):
        rows = [
            [int(word), place, opens and place == 0, closes and place == len(line.words) - 1]
            for line, opens, closes in zip(stretches.words, stretches.opens, stretches.closes, strict=True)
            for place, word in enumerate(line.words)
        ]
        return Tags(np.array(rows, np.float32).reshape(-1, 4), np.empty((len(rows), 0), np.float32))


@pytest.mark.parametrize("seed", range(20))
def test_pooling_equals_a_weighted_mean_written_out(seed):
    random = np.random.default_rng(seed)
    window = int(random.integers(2, 9))
    overlap = int(random.integers(window))
    streams = [random.integers(100, size=random.integers(25)).tolist() for _ in range(4)]
    opens, closes = random.random((2, 4)) < 0.5
    expected = []
    for words, opened, closed in zip(streams, opens, closes, strict=True):
        size = min(window, len(words))
        starts = [*range(0, len(words) - size, window - overlap), len(words) - size]
        for index, word in enumerate(words):
            places = [index - start for start in starts if 0 <= index - start < size]
            mean = np.average(places, weights=[min(place + 1, size - place) ** 2 for place in places])
            expected.append([word, mean, opened and index == 0, closed and index == len(words) - 1])
    text = PackedText.from_tokens(map(str, words) for words in streams)
    tags = pooled_tags(Echo(), Stretches(text, opens, closes), window, overlap)
    assert tags.marks == pytest.approx(np.array(expected), abs=1e-4)


def test_a_mark_must_pass_the_threshold():
    probabilities = np.array([[0.6, 0.1, 0.3], [0.3, 0.4, 0.3]], np.float32)
    assert [choose_marks(probabilities, threshold).tolist() for threshold in (0.4, 1, 2)] == [
        [2, 1],
        [0, 1],
        [0, 0],
    ]
