import runpy
from pathlib import Path

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein

from punct_lightning.data.speech import Passage, Speech
from punct_lightning.segmentation.simulation import simulated_asr, with_word_errors
from punct_lightning.text.files import read_lines


@pytest.fixture(scope="module")
def lines(sample_dir):
    # Repeated, because it has too few commas to estimate a rate from.
    return 3 * list(read_lines(sample_dir / "train.en"))


@pytest.fixture(scope="module")
def transcript(stream, lines):
    return stream(" | ".join(lines))


def words_of(stream):
    return [word for talk in stream.words for word in talk.words]


@pytest.mark.parametrize("wer", [0, 0.05, 0.2, 0.5])
def test_the_measured_error_rate_is_the_chosen_one(transcript, statistics, wer):
    asr = simulated_asr(transcript, wer, statistics, np.random.default_rng(0))
    measured = Levenshtein.distance(words_of(transcript), words_of(asr)) / len(transcript)
    assert measured == pytest.approx(wer, rel=0.04)
    assert not "".join(asr.marks)


def test_the_seed_decides_the_output(transcript, statistics, written):
    first, again, other = (
        written(simulated_asr(transcript, 0.2, statistics, np.random.default_rng(seed))) for seed in (0, 0, 1)
    )
    assert first == again != other


@pytest.mark.parametrize("seed", range(30))
def test_tiny_and_empty_talks_keep_their_places(stream, random_talks, statistics, seed):
    spoken = stream(*random_talks(seed)[: seed % 5 + 1])
    heard = with_word_errors(spoken, 0.5, statistics, np.random.default_rng(seed))
    assert len(heard.words) == len(spoken.words)
    assert not heard.words.lines.lengths[spoken.words.lines.lengths == 0].any()
    assert sum(len(line.words) for line in heard.segments().text) == len(heard)


def test_fitting_finds_the_statistics_that_a_simulation_used(transcript, lines, statistics):
    fit = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "fit_asr_statistics.py"))["fit"]
    used = statistics.model_copy(update={"error_runs": [(1, 1, 3), (1, 0, 1)], "cuts": (0.1, 0.5, 0.9)})
    asr = simulated_asr(transcript, 0.1, used, np.random.default_rng(0))
    starts = np.cumsum(1 + np.append(0, asr.ends[:-1]))
    ctm = [Passage(word, (start, start + 1.0)) for word, start in zip(words_of(asr), starts, strict=True)]
    found = fit(Speech({"talk": list(map(Passage, lines))}, {"talk": ctm}), "en", 0.3)
    (*commonest, substituted), (*second, deleted), *_ = found.error_runs
    assert (commonest, second) == ([1, 1], [1, 0])
    assert substituted / deleted == pytest.approx(3, rel=0.25)
    assert found.cuts == pytest.approx(used.cuts, abs=0.06)
    assert found.similar == pytest.approx(used.similar, abs=0.06)
