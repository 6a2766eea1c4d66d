"""What the tool punctuates with, and what a user can ask of it."""

from dataclasses import dataclass

from punct_lightning.system.tagger import Tagger

DEFAULT_LANGUAGE = "en"


@dataclass(frozen=True)
class Model:
    tagger: Tagger
    language: str


@dataclass(frozen=True)
class Options:
    replace: bool = False
    """Take existing marks off, and the capitals that only they explain."""
    marks: str | None = None
    """The only marks that may be added."""
    keep_case: bool = False
    separate_lines: bool = False
    """Each line is a transcript of its own."""
