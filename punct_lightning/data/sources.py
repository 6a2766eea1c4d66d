"""Where a corpus comes from, and how it is to be prepared."""

from abc import abstractmethod
from pathlib import Path
from typing import Annotated, Self

from pydantic import PositiveInt, StringConstraints, model_validator

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.mixing import Mix
from punct_lightning.settings import Settings, UserPath
from punct_lightning.store.store import Store

Language = Annotated[str, StringConstraints(to_lower=True, pattern=r"^[A-Za-z][\w-]*$")]


class CorpusSource(Settings):
    source: Language
    target: Language | None
    marks: str | list[str]
    max_words: PositiveInt | None
    split_compounds: bool = False
    mix: Mix = Mix()

    @model_validator(mode="after")
    def _languages_differ(self) -> Self:
        if self.source == self.target:
            raise ValueError("source and target are the same language; for one language set target=null")
        return self

    @property
    def languages(self) -> list[str]:
        return [self.source, self.target] if self.target else [self.source]

    @abstractmethod
    def locate(self, store: Store) -> CorpusFolder:
        """The folder with the corpus's text, fetched first if need be."""


class Files(CorpusSource):
    dir: UserPath

    def locate(self, store: Store) -> CorpusFolder:
        return CorpusFolder(self.dir)


class Sample(CorpusSource):
    """The model-written demo text that ships with the package."""

    def locate(self, store: Store) -> CorpusFolder:
        return CorpusFolder(Path(__file__).with_name("sample"))
