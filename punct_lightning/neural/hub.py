"""Pretrained models from the Hugging Face Hub or a folder. A model can neither run code nor fetch any."""

import logging
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from punct_lightning.errors import InputError
from punct_lightning.store.keys import file_digest, key_of

# Of the models that are built from others, some look a part up on the Hub. These take only text, and do not.
_TEXT_COMPOSITES = {"encoder-decoder", "t5gemma", "t5gemma2", "t5gemma2_encoder"}


def import_transformers() -> ModuleType:
    # By default it swaps some layers for compiled kernels that it downloads.
    os.environ.setdefault("USE_HUB_KERNELS", "0")
    try:
        import transformers
    except ImportError:
        raise InputError("pretrained models need: pip install '.[pretrained]' in a checkout") from None
    transformers.utils.logging.set_tqdm_hook(_bar_on_terminals_only)
    logging.getLogger("transformers.modeling_utils").addFilter(_is_no_load_report)
    return transformers


def _is_no_load_report(record: logging.LogRecord) -> bool:
    """It lists each weight of a head that goes unused. `PretrainedModel.network` checks what matters."""
    return "LOAD REPORT" not in record.getMessage()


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
        # In a config, either may name a kernel to download. None leaves the choice to transformers.
        built_in = {"attn_implementation": None, "experts_implementation": None}
        reported = {"output_loading_info": True, "ignore_mismatched_sizes": True}
        network, report = self._load(auto_class, {**built_in, **options, **reported, "weights_only": True})
        left_random = [*report["missing_keys"], *(name for name, *_ in report["mismatched_keys"])]
        # A masked language model comes without BERT's pooler, which nothing here uses.
        if needed := sorted(name for name in left_random if not name.startswith("pooler.")):
            raise InputError(f"{self.location}: its weights do not fit its config.json, first at {needed[0]}")
        return network

    def _load(self, auto_class: str, options: dict[str, Any]) -> Any:
        transformers = import_transformers()
        try:
            layout, _ = transformers.PreTrainedConfig.get_config_dict(self.location, revision=self.commit)
            _check_self_contained(layout, transformers.CONFIG_MAPPING)
            return getattr(transformers, auto_class).from_pretrained(
                self.location, revision=self.commit, trust_remote_code=False, **options
            )
        # Damaged files surface as the errors of a dozen libraries, and those of `tokenizers` have no class.
        except Exception as error:
            raise InputError(f"{self.location}: cannot be loaded ({_cause(error)})") from error


def _check_self_contained(layout: dict[str, Any], config_classes: Any) -> None:
    """On the bare JSON, because merely making a config object of it can ask the Hub."""
    if "model_type" not in layout:
        raise ValueError("no config.json that names a model_type")
    for part in _parts(layout):
        kind = str(part.get("model_type"))
        is_composite = kind in config_classes and config_classes[kind].sub_configs
        if (is_composite and kind not in _TEXT_COMPOSITES) or kind.startswith("timm"):
            raise ValueError(f"a {kind} is no plain text model, and could fetch its parts from the Hub")
        if part.get("quantization_config"):
            raise ValueError("a quantized model could fetch code from the Hub")


def _parts(layout: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield layout
    for value in layout.values():
        if isinstance(value, dict):
            yield from _parts(value)


def _cause(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
