"""A strategy: the stages that a test set passes through."""

from typing import Annotated, Literal, Self, cast

from pydantic import Field, StringConstraints, model_validator

from punct_lightning.settings import Settings
from punct_lightning.text.packed import View

Role = Literal["source", "target"]
TextName = Annotated[str, StringConstraints(pattern=r"^(source|target)\.(original|listed|stripped)$")]
"""A language of the corpus and a view of it, such as `source.stripped`."""


def parse_text_name(name: TextName) -> tuple[Role, View]:
    return cast(tuple[Role, View], tuple(name.split(".")))


class Stage(Settings):
    system: Literal["model", "translator"]
    """The config group that names the system."""
    reads: TextName
    produces: TextName
    """The system is fitted on these two texts, and its output is scored against the second."""
    files: list[Literal["punctuated", "translated"]]
    """The names under which the output is written and scored."""

    @property
    def slot(self) -> str:
        """The same for stages that share a fitted system."""
        return f"{self.system}.{self.reads}.{self.produces}"


class Bounds(Settings):
    lower: "Strategy"
    upper: "Strategy"


class Strategy(Settings):
    name: Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$")]
    input: View
    """The view of the test set's source that the first stage is fed."""
    stages: Annotated[list[Stage], Field(min_length=1)]
    bounds: Bounds | None = None
    """Strategies that the last stage's output is compared with."""

    @model_validator(mode="after")
    def _ends_in_a_file(self) -> Self:
        if not self.stages[-1].files:
            raise ValueError("the last stage must name a file")
        return self

    def distinct_stages(self) -> list[Stage]:
        """One for each system that it and its bounds need."""
        strategies = [self, self.bounds.lower, self.bounds.upper] if self.bounds else [self]
        return list({stage.slot: stage for strategy in strategies for stage in strategy.stages}.values())

    @property
    def roles(self) -> set[Role]:
        return {
            parse_text_name(name)[0]
            for stage in self.distinct_stages()
            for name in (stage.reads, stage.produces)
        }
