import zlib
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from omegaconf import OmegaConf

from punct_lightning.errors import InputError
from punct_lightning.experiment import CONF_DIR
from punct_lightning.segmentation.pooled import Pooled
from punct_lightning.segmentation.segmenter import capped, gap_f1
from punct_lightning.segmentation.voting import Voting
from punct_lightning.system.tagger import Tagger, Tags
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.transcript import Transcript


def configured(segmenter_class):
    values = OmegaConf.to_container(OmegaConf.load(CONF_DIR / "segmenter" / f"{segmenter_class.kind}.yaml"))
    del values["_target_"]
    return lambda **changes: segmenter_class.checked(values | changes)


voting, pooled = configured(Voting), configured(Pooled)


class Fickle:
    """Its marks depend on the whole window."""

    @staticmethod
    def mark(words, index):
        return ["", "", ".", ","][zlib.crc32(repr((words, index)).encode()) % 4]

    def predict(self, lines):
        return [
            line.with_gaps([("!",), *(tuple(self.mark(line.words, i)) for i in range(len(line.words)))])
            for line in lines
        ]


class Rewording:
    def predict(self, lines):
        return [Transcript.from_tokens(["new", ",", "a", "other", "?", "c", "."]) for _ in lines]


class ReadsItsWords(Tagger):
    """A word such as `e60` is followed by a full stop with 60% probability, and `c60` by a comma."""

    labels = ((), (",",), (")", "."), (":",))
    threshold = 1.0
    window = 6

    def tag(self, stretches):
        words = [word for line in stretches.words for word in line.words]
        marks = np.zeros((len(words), 4), np.float32)
        for row, word in zip(marks, words, strict=True):
            row[" ces".index(word[0])] = int(word[1:]) / 100
        marks[:, 0] = 1 - marks.sum(1)
        return Tags(marks, np.zeros((len(words), 0), np.float32))


@pytest.mark.parametrize(("seed", "window"), [(0, 1), (1, 3), (2, 10), (3, 10), (4, 50)])
def test_votes_equal_a_count_by_brute_force(stream, random_talks, marks, seed, window):
    talks = stream(*random_talks(seed)).words
    expected = []
    for talk in talks:
        for place in range(len(talk.words)):
            starts = range(place - window + 1, place + 1)
            votes = [Fickle.mark(talk.words[max(i, 0) : i + window], place - max(i, 0)) for i in starts]
            expected.append([votes.count(mark) for mark in marks.marks])
    assert voting(window=window).evidence(Fickle(), talks, marks).tolist() == expected


def test_only_the_marks_of_a_decoder_that_changes_words_count(stream, marks):
    votes = voting(window=3).evidence(Rewording(), stream("a b c").words, marks)
    assert votes[1, marks.marks.index("?")] >= 1
    assert votes[2, marks.marks.index(".")] == 3


def test_a_tagger_votes_too(stream, marks):
    votes = voting(window=3).evidence(ReadsItsWords(), stream("e90 c90 e10 s90").words, marks)
    assert votes.tolist() == [[3, 0, 0, 0], [0, 3, 0, 0], [0] * 4, [0] * 4]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "a. | b, c d, e f?"),
        ({"priority": ["comma"]}, "a, b, c d, e f?"),
        ({"thresholds": {"period": 1}}, "a. | b, c. | d, e f?"),
        ({"thresholds": {",": 7}}, "a. | b. | c d, e f?"),
        ({"cut_at_commas": True}, "a. | b, | c d, | e f?"),
        ({"threshold": 9, "max_words": 4}, "a | b | c d, e f?"),
    ],
)
@pytest.mark.parametrize("signs", [".,?!", "۔،؟！"])
def test_thresholds_and_priorities(stream, written, settings, expected, signs):
    # The columns are . , ? !
    votes = np.array([[5, 5, 0, 0], [4, 6, 0, 0], [1, 2, 0, 0], [0, 9, 0, 0], [0, 0, 0, 0], [0, 8, 1, 0]])
    segmenter = voting(**{"threshold": 4, **settings})
    segmented = segmenter.segment(votes, stream("a b | c. d e f", ""), MarkSet.parse(signs))
    assert written(segmented) == [expected.translate(str.maketrans(".,?!", signs)), ""]


def test_a_talk_without_votes_at_its_end_gets_the_usual_stop(stream, written):
    votes = np.array([[0, 0, 9], [0, 0, 0]])
    assert written(voting(threshold=4).segment(votes, stream("a b"), MarkSet.parse("?.।"))) == ["a। | b।"]


def test_the_votes_threshold_is_tuned_for_boundaries(stream, marks):
    votes = np.outer([2, 3, 0, 1, 7], [1, 0, 0, 0])
    assert voting().tuned(votes, stream("a b. c d e."), marks).threshold == 3


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"threshold": 11}, "10 votes"),
        ({"priority": ["dot"]}, "neither a mark"),
        ({"training_words": [9, 3]}, "shortest"),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, message):
    with pytest.raises(InputError, match=message):
        voting(**settings)


@pytest.mark.parametrize("seed", range(10))
def test_the_cap_cuts_where_plain_recursion_does(seed):
    def cuts(start, stop):
        if stop - start <= 7:
            return [stop - 1]
        best = max(range(start, stop - 1), key=support.__getitem__)
        return cuts(start, best + 1) + cuts(best + 1, stop)

    support = np.random.default_rng(seed).random(80)
    ends = np.isin(range(80), [4, 50, 79])
    expected = [cut for start, stop in pairwise([0, 5, 51, 80]) for cut in cuts(start, stop)]
    assert np.flatnonzero(capped(ends, support, 7)).tolist() == expected


def test_without_evidence_the_cap_makes_even_pieces():
    assert np.flatnonzero(capped(np.arange(40) == 39, np.zeros(40), 12)).tolist() == [9, 19, 29, 39]


def test_tuned_thresholds_find_what_a_timid_tagger_knows(stream, written, marks):
    talks = ["e5 c30, e10 e20. | c15 s90 e25. | c40, e0.", "", "e1."]
    dev = stream(*talks)
    evidence = pooled().evidence(ReadsItsWords(), dev.words, marks)
    assert written(pooled().tuned(evidence, dev, marks).segment(evidence, dev.unmarked(), marks)) == talks
    fixed = pooled(thresholds={"boundary": 0.24, "inner": None}).tuned(evidence, dev, marks)
    assert fixed.segment(evidence, dev, marks).ends.sum() == 3


def test_pauses_help_where_the_input_has_them(stream, marks):
    def noisy(seed):
        draw = np.random.default_rng(seed)
        ends = draw.random(3000) < 0.1
        guesses = np.clip(draw.normal(10 + 15 * ends, 10), 1, 99).astype(int)
        text = " ".join(f"e{guess}{'. |' * end}" for guess, end in zip(guesses, ends.tolist(), strict=True))
        talk = replace(stream(text), pauses=draw.exponential(0.03 + 0.8 * ends))
        return pooled().evidence(ReadsItsWords(), talk.words, marks), talk

    with_pauses, without = (pooled(use_pauses=use).tuned(*noisy(0), marks) for use in (True, False))
    evidence, test = noisy(1)
    plain = without.segment(evidence, test, marks).ends
    assert gap_f1(with_pauses.segment(evidence, test, marks).ends, test.ends) > gap_f1(plain, test.ends) + 0.2
    assert (with_pauses.segment(evidence, replace(test, pauses=None), marks).ends == plain).all()
