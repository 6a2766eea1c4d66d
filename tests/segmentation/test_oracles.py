import pytest

from punct_lightning.segmentation.oracles import asr_cuts_on_transcript, transcript_cuts_on_asr
from punct_lightning.segmentation.recording import cut_at_pauses


@pytest.mark.parametrize(
    ("transcript", "asr", "oracle1", "oracle2"),
    [
        ("yes, it is. | is it?", "yes it | his is it", "yes, it his. | is it?", "yes, it | is. is it?"),
        (
            "one two three. | four five.",
            "one two four | five",
            "one two. | four five.",
            "one two three. four | five.",
        ),
        (
            "one two. | three.",
            "uh | one two uh | three uh",
            "uh one two. | uh three uh.",
            "one two. | three.",
        ),
        ("well, one, two. | three.", "one three", "one. | three.", "well, one, two. three."),
        ("one. | two.", "", "", "one. two."),
        ("", "one | two", "one two", ""),
    ],
)
def test_worked_examples(stream, written, transcript, asr, oracle1, oracle2):
    # The talks on either side must stay as they are.
    transcript, asr = stream("a, b", transcript, "c."), stream("a b", asr, "c")
    assert written(transcript_cuts_on_asr(transcript, asr)) == ["a, b", oracle1, "c."]
    assert written(asr_cuts_on_transcript(transcript, asr)) == ["a, b", oracle2, "c."]


@pytest.mark.parametrize("seed", range(10))
def test_a_recogniser_without_errors_gets_the_transcript_back(stream, written, random_talks, seed):
    transcript = stream(*random_talks(seed))
    asr = transcript.unmarked().cut_after(transcript.marks == ",")
    assert written(transcript_cuts_on_asr(transcript, asr)) == written(transcript)
    assert (asr_cuts_on_transcript(transcript, asr).ends == asr.ends).all()


@pytest.mark.parametrize(
    ("word_times", "oracle1", "oracle2"),
    [
        ([(0, 1), (4, 5), (5, 6)], "no. | no no!", "no, no. | no, no!"),
        ([(0, 1), (1, 2), (5, 6)], "no, no. | no!", "no, no. | no, no!"),
        ([(4, 5), (5, 5.5), (5.5, 6)], "no no, no!", "no, no. no, no!"),
    ],
)
def test_times_decide_what_words_cannot(stream, written, word_times, oracle1, oracle2):
    transcript = stream("no, no. | no, no!", times=[(0, 2), (4, 6)])
    asr = cut_at_pauses(stream("no | no | no", times=word_times), 0.3)
    (moved,) = written(transcript_cuts_on_asr(transcript, asr))
    assert moved.replace(",", "") == oracle1.replace(",", "")
    assert written(asr_cuts_on_transcript(transcript, asr)) == [oracle2]
