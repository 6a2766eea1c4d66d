"""Pretrained models from the Hugging Face Hub or a folder. No code that comes with a model is run."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from punct_lightning.errors import InputError
from punct_lightning.store.keys import file_digest, key_of


def import_transformers() -> ModuleType:
    try:
        import transformers
    except ImportError:
        raise InputError("pretrained models need: pip install '.[pretrained]' in a checkout") from None
    transformers.utils.logging.set_tqdm_hook(_bar_on_terminals_only)
    return transformers


def _bar_on_terminals_only(
    tqdm: Callable[..., Any], arguments: tuple[Any, ...], options: dict[str, Any]
) -> Any:
    return tqdm(*arguments, **{"disable": None, "leave": False, **options})


@dataclass(frozen=True)
class PretrainedModel:
    location: str
    """A name on the Hub, or a folder."""
    commit: str | None = None
    """None for a folder."""

    @staticmethod
    @cache
    def find(name_or_folder: str, revision: str | None = None) -> "PretrainedModel":
        """A branch or tag is pinned to its commit once, so a process never mixes two versions of a model."""
        import_transformers()
        # Path.expanduser raises on a name such as `~draft`.
        folder = Path(os.path.expanduser(name_or_folder))  # noqa: PTH111
        if folder.is_dir():
            if revision:
                raise InputError(f"{folder} is a folder, so it has no revision {revision}")
            return PretrainedModel(str(folder))

        from huggingface_hub import resolve_revision
        from huggingface_hub.errors import RevisionResolutionError

        try:
            return PretrainedModel(
                name_or_folder, resolve_revision(name_or_folder, revision=revision).resolved
            )
        except (OSError, RevisionResolutionError, ValueError) as error:
            raise InputError(
                f"{name_or_folder}: no such folder, and not found on the Hugging Face Hub ({_cause(error)})"
            ) from None

    @property
    def identity(self) -> dict[str, str]:
        """For store keys. A folder counts by its content, wherever it lies."""
        if self.commit:
            return {"name": self.location, "commit": self.commit}
        files = [path for path in Path(self.location).iterdir() if path.is_file() and path.name[0] != "."]
        return {"content": key_of({path.name: file_digest(path) for path in files})}

    def config(self, **options: Any) -> Any:
        return self._load("AutoConfig", options)

    def tokenizer(self, **options: Any) -> Any:
        return self._load("AutoTokenizer", options)

    def network(self, auto_class: str, **options: Any) -> Any:
        """`auto_class` is one of transformers', such as `AutoModel`."""
        return self._load(auto_class, {**options, "weights_only": True})

    def _load(self, auto_class: str, options: dict[str, Any]) -> Any:
        loader = getattr(import_transformers(), auto_class)
        try:
            return loader.from_pretrained(
                self.location, revision=self.commit, trust_remote_code=False, **options
            )
        # Damaged files surface as the errors of a dozen libraries, and those of `tokenizers` have no class.
        except Exception as error:
            raise InputError(f"{self.location}: cannot be loaded ({_cause(error)})") from error


def _cause(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
