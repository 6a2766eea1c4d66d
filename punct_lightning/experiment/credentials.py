"""Keeping keys and tokens out of a config, which is saved, logged and sent to dashboards."""

import os
import re
from collections.abc import Iterator
from typing import Any

from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from punct_lightning.errors import InputError

_NAME = (
    r"(?:api_?key|(?:access|secret)_key|(?:access|api|auth|hf|hub)_token|(?<![a-z_])token|password|secret)"
)
_SECRET_SETTING = re.compile(rf"{_NAME}$", re.IGNORECASE)
# None of these matches a variable in the secret's place.
_SECRET_IN_TEXT = re.compile(
    rf"""(?:{_NAME}|(?-i:[A-Z]_TOKEN))=["']?[^\s$"']  # export GITHUB_TOKEN=abc, ?token=abc
    | ://[^\s/:@]*:(?!\$)[^\s/@]+@  # scheme://user:abc@host
    | (?:wandb\s+login(?:\s+--\w+)*|--token)\s+["']?\w{{20}}  # in a cluster job's setup""",
    re.IGNORECASE | re.VERBOSE,
)
_SECRET_VARIABLE = re.compile(r"(API_?KEY|ACCESS_KEY|TOKEN|PASSWORD|SECRET(_KEY)?)$", re.IGNORECASE)
# A shorter value, such as `true`, would turn up by chance.
_MIN_LENGTH = 8


def refuse_credentials(config: DictConfig) -> None:
    """Hydra's own settings are saved without being resolved, so there `${oc.env:NAME}` may stand for one."""
    known = [
        value
        for name, value in os.environ.items()
        if _SECRET_VARIABLE.search(name) and len(value) >= _MIN_LENGTH
    ]
    for key, value in _leaves(OmegaConf.to_container(config)):
        if key.startswith("hydra.overrides"):
            continue
        if "${" in value:
            value = (
                "" if value.startswith("${") and key.startswith("hydra.") else _as_saved(config, key, value)
            )
        named = _SECRET_SETTING.search(key) or (
            key.startswith("hydra.job.env_set.") and _SECRET_VARIABLE.search(key)
        )
        if (value and named) or _SECRET_IN_TEXT.search(value) or any(secret in value for secret in known):
            raise InputError(
                f"{key} holds a key, token or password, and configs are saved and logged: "
                "leave it out, and let the library that needs it read it from the environment"
            )


def _as_saved(config: DictConfig, key: str, value: str) -> str:
    if key.startswith("hydra."):
        return value
    try:
        return str(OmegaConf.select(config, key, default="") or "")
    except OmegaConfBaseException:
        # It is reported, with its cause, when the setting is read.
        return value


def _leaves(node: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(node, dict | list):
        for name, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _leaves(child, f"{key}.{name}" if key else str(name))
    elif node is not None and not isinstance(node, bool):
        yield key, str(node)
