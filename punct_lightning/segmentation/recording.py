"""A dev or test set as two streams: what was said, and what the recogniser wrote."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
from pydantic import Field, NonNegativeInt, PositiveFloat

from punct_lightning.data.speech import Speech, Talks
from punct_lightning.errors import InputError
from punct_lightning.segmentation.oracles import asr_cuts_on_transcript, transcript_cuts_on_asr
from punct_lightning.segmentation.simulation import AsrStatistics, simulated_asr
from punct_lightning.segmentation.stream import Stream, last_of_rows
from punct_lightning.settings import Settings
from punct_lightning.store.keys import key_of
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for

Origin = Literal["asr", "transcript"]


class AsrSettings(Settings):
    pause: PositiveFloat
    cuts_are_pauses: bool
    wer: float = Field(ge=0, le=0.5)
    seed: NonNegativeInt
    noisy_copies: NonNegativeInt
    statistics: AsrStatistics


@dataclass(frozen=True)
class Recording:
    """All its words are in lower case."""

    speech: Speech
    language: str
    marks: MarkSet
    settings: AsrSettings

    def __post_init__(self) -> None:
        transcript, asr = self.speech.transcript, self.speech.asr
        if (
            self.settings.cuts_are_pauses
            and asr
            and all(len(asr[talk]) == len(transcript[talk]) for talk in asr)
        ):
            raise InputError(
                "asr.cuts_are_pauses: the ASR output has the transcript's lines, so its cuts are the answer"
            )

    def describe(self, uses_asr: bool) -> dict[str, Any]:
        """For a run's results: a fingerprint of its streams, and whether they are simulated."""
        settings = self.settings.model_dump(mode="json", exclude={"noisy_copies"})
        # Lists, because the order of the talks counts.
        talks = [list(self.speech.transcript.items()), uses_asr and [self.speech.asr, settings]]
        return {"speech": key_of(talks), "simulated_asr": uses_asr and self.speech.asr is None}

    @cached_property
    def transcript(self) -> Stream:
        return stream_of(self.speech.transcript, self.language, self.marks)

    @cached_property
    def asr(self) -> Stream:
        settings = self.settings
        if self.speech.asr is None:
            # Speakers pause where they do, whichever marks a run happens to score.
            spoken = stream_of(self.speech.transcript, self.language, MarkSet.parse())
            generator = np.random.default_rng(settings.seed)
            stream = simulated_asr(spoken, settings.wer, settings.statistics, generator)
        else:
            stream = stream_of(self.speech.asr, self.language, self.marks).unmarked()
        if stream.times is not None:
            return cut_at_pauses(stream, settings.pause)
        return (
            replace(stream, pauses=np.where(stream.ends, settings.pause, 0))
            if settings.cuts_are_pauses
            else stream
        )

    def stream(self, words: Origin, cuts: Origin) -> Stream:
        """It has the transcript's marks, unless both its words and its cuts are the recogniser's."""
        if words == cuts:
            return getattr(self, words)
        oracle = transcript_cuts_on_asr if words == "asr" else asr_cuts_on_transcript
        return oracle(self.transcript, self.asr)


def stream_of(talks: Talks, language: str, marks: MarkSet) -> Stream:
    passages = [passage for talk in talks.values() for passage in talk]
    tokens = tokenizer_for(language).tokens
    spans = [passage.seconds for passage in passages]
    return Stream.from_lines(
        PackedText.from_tokens(map(str.lower, tokens(passage.text)) for passage in passages),
        np.cumsum([0, *map(len, talks.values())]),
        marks,
        None if None in spans else np.array(spans, float),
    )


def cut_at_pauses(stream: Stream, shortest: float) -> Stream:
    """For a stream with the times of its words."""
    assert stream.times is not None
    starts, stops = stream.times.T
    # Times are sums of decimal fractions, so a pause of just the threshold would fall to either side of it.
    pauses = np.round(np.roll(starts, -1) - stops, 6)
    pauses[last_of_rows(stream.words.lines)] = np.inf
    return replace(stream, pauses=pauses).cut_after(pauses >= shortest)
