"""From Hydra's composed config to checked settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any, Literal, TypeVar, cast

from hydra import compose, initialize_config_dir
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException
from pydantic import ConfigDict, Field, PositiveInt

from punct_lightning.errors import InputError
from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.config_source import register_config_source
from punct_lightning.settings import Settings, UserPath

T = TypeVar("T")

MISSED_HEADER = (
    "an experiment's file must start with `# @package _global_`, with nothing before it, not even `---`"
)

_SIZES = ("tiny", "small", "large")
_FIRST_WORD_COUNTS = (100_000, 5_000_000)


class EvaluationSettings(Settings):
    samples: PositiveInt
    fold_marks: bool


class RunSettings(Settings):
    """The top level of conf/train.yaml, without its groups."""

    model_config = ConfigDict(extra="ignore")

    seed: int = Field(ge=0, lt=2**63)
    split: Literal["dev", "test"]
    output_dir: UserPath | None
    runs_dir: UserPath
    store_dir: UserPath
    from_run: UserPath | None
    corpus_size: Literal["auto", "tiny", "small", "large"]
    evaluation: EvaluationSettings

    @classmethod
    def of(cls, config: DictConfig) -> "RunSettings":
        # Without the header Hydra puts the file's settings under this key, where nothing reads them.
        if "experiment" in config:
            raise InputError(MISSED_HEADER)
        return cls.checked(resolved(OmegaConf.masked_copy(config, list(cls.model_fields))))


def compose_config(*overrides: str) -> DictConfig:
    """The config that train.py would run with these arguments."""
    with initialize_config_dir(str(CONF_DIR), version_base="1.3"):
        return compose("train", list(overrides))


def corpus_size(words: int) -> str:
    return _SIZES[sum(words >= first for first in _FIRST_WORD_COUNTS)]


@contextmanager
def omegaconf_errors_as_input_errors() -> Iterator[None]:
    try:
        yield
    except MissingMandatoryValue as error:
        raise InputError(f"{error.full_key} must be set") from None
    except OmegaConfBaseException as error:
        raise InputError(f"{error.full_key}: {str(error).splitlines()[0]}") from None


def resolved(config: DictConfig, complete: bool = True) -> Any:
    with omegaconf_errors_as_input_errors():
        return OmegaConf.to_container(config, resolve=True, throw_on_missing=complete)


def group_values(config: DictConfig, group: str) -> dict[str, Any]:
    if not isinstance(config.get(group), DictConfig):
        raise InputError(f"{group} must be set")
    return resolved(config[group])


def target_and_values(
    config: DictConfig, group: str, base: type[T], *others: type
) -> tuple[type[T], dict[str, Any]]:
    """The class that a group's `_target_` names, which is a `base` or one of `others`, and the rest."""
    values = group_values(config, group)
    if "_target_" not in values:
        raise InputError(f"{group}: this config is a part of others and names no _target_")
    name = values.pop("_target_")
    try:
        target = resolve_name(name)
    except (AttributeError, ImportError, ValueError) as error:
        raise InputError(f"{group}._target_: cannot load {name} ({error})") from None
    if not (isinstance(target, type) and issubclass(target, (base, *others))):
        raise InputError(f"{group}._target_: {name} is not a {base.__name__}")
    return cast(type[T], target), values


def _sized(tiny: Any, small: Any, large: Any, *, _root_: DictConfig) -> Any:
    # Before the corpus has been counted, as in `--cfg job --resolve`, show the middle value.
    return dict(zip(_SIZES, (tiny, small, large), strict=True)).get(_root_.corpus_size, small)


OmegaConf.register_new_resolver("sized", _sized, replace=True)
register_config_source()
