"""A strategy: the stages that a test set passes through."""

from typing import Annotated, Literal, Self, cast

from pydantic import Field, StringConstraints, model_validator

from punct_lightning.settings import Settings
from punct_lightning.text.marks import SENTENCE_ENDS, MarkSet
from punct_lightning.text.packed import PackedText, View

Role = Literal["source", "target"]
ViewName = View | Literal["stops"]
"""`stops` keeps only those listed marks that end a sentence."""
TextName = Annotated[str, StringConstraints(pattern=r"^(source|target)\.(original|listed|stops|stripped)$")]
"""A language of the corpus and a view of it, such as `source.stripped`."""


def parse_text_name(name: TextName) -> tuple[Role, ViewName]:
    return cast(tuple[Role, ViewName], tuple(name.split(".")))


def in_view(text: PackedText, view: ViewName, marks: MarkSet) -> PackedText:
    return text.view("listed" if view == "stops" else view, kept_marks(view, marks))


def kept_marks(view: ViewName, marks: MarkSet) -> MarkSet:
    """Those of the listed marks that the view depends on."""
    kept = {"listed": marks.marks, "stops": SENTENCE_ENDS}.get(view, ())
    return MarkSet(tuple(mark for mark in marks.marks if mark in kept))


class Stage(Settings):
    system: Literal["model", "translator"]
    """The config group that names the system."""
    reads: TextName
    produces: TextName
    """The system is fitted on these two texts, and its output is scored against the second."""
    files: list[Literal["punctuated", "translated"]]
    """The names under which the output is written and scored."""
    segments: bool = False
    """It learns from text that is cut at random, and the segmenter runs it over whole talks."""

    @property
    def slot(self) -> str:
        """The same for stages that share a fitted system."""
        return f"{self.system}.{self.reads}.{self.produces}"

    @property
    def translates(self) -> bool:
        return parse_text_name(self.reads)[0] != parse_text_name(self.produces)[0]


class StreamInput(Settings):
    """Where a test set's words come from, and where the cuts between its segments."""

    words: Literal["asr", "transcript"]
    cuts: Literal["asr", "transcript"]


class Bounds(Settings):
    lower: "Strategy"
    upper: "Strategy"


class Strategy(Settings):
    name: Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$")]
    stream: StreamInput | None = None
    """Set if the test set is taken as speech, whose segments need not be the references' lines."""
    input: ViewName
    """The view of the source that the first stage is fed, or the first after one that segments."""
    stages: Annotated[list[Stage], Field(min_length=1)]
    bounds: Bounds | None = None
    """Strategies that the last stage's output is compared with."""

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        if not self.stages[-1].files:
            raise ValueError("the last stage must name a file")
        for position, stage in enumerate(self.stages):
            punctuates_source = (stage.reads, stage.produces) == ("source.stripped", "source.listed")
            if stage.segments and (position or not self.stream or not punctuates_source):
                raise ValueError("only a stream's first stage can segment: source.stripped to source.listed")
        if self.stream and self.input == "original":
            raise ValueError("a stream has only the listed marks: its input is stripped, stops or listed")
        if any(bool(bound.stream) != bool(self.stream) for bound in self.with_bounds()):
            raise ValueError("a strategy and its bounds must all have a stream, or none")
        return self

    def with_bounds(self) -> list["Strategy"]:
        return [self, self.bounds.lower, self.bounds.upper] if self.bounds else [self]

    def distinct_stages(self) -> list[Stage]:
        """One for each system that it and its bounds need."""
        return list({stage.slot: stage for each in self.with_bounds() for stage in each.stages}.values())

    @property
    def segmenting_stage(self) -> Stage | None:
        return self.stages[0] if self.stages[0].segments else None

    @property
    def uses_asr(self) -> bool:
        """Does it or a bound? A segmenter makes its own cuts."""
        return any(
            each.stream.words == "asr" or (each.stream.cuts == "asr" and not each.segmenting_stage)
            for each in self.with_bounds()
            if each.stream
        )

    @property
    def roles(self) -> set[Role]:
        return {
            parse_text_name(name)[0]
            for stage in self.distinct_stages()
            for name in (stage.reads, stage.produces)
        }
