"""Which of a config's groups a job uses, and which group an override belongs to."""

import re
from collections.abc import Mapping
from typing import Any

from omegaconf import DictConfig, OmegaConf

_SYSTEM_GROUPS = ("model", "translator")
PIPELINE_GROUPS = ("strategy", *_SYSTEM_GROUPS, "segmenter")
"""The groups that make up a pipeline, and that `from_run` therefore brings."""

_NAMED_GROUPS = (*PIPELINE_GROUPS, "data", "trainer", "experiment")
# A part of the config, and the setting by which a strategy calls for it.
_SWITCHES = {"segmenter": "segments", "asr": "stream"}


def key_in(override: str) -> str:
    """`model.order`, for `+model.order=3`."""
    return override.lstrip("+~").partition("=")[0]


def group_of(override: str) -> str:
    """`model`, for `model=ngram` as for `+model.order=3`."""
    return re.split(r"[./@]", key_in(override))[0]


def unused_groups(config: DictConfig) -> set[str]:
    """The parts of the config that neither the strategy nor its bounds call for."""

    def used(node: Any) -> set[str]:
        if isinstance(node, dict):
            switched_on = {group for group, switch in _SWITCHES.items() if node.get(switch)}
            return {str(node.get("system")), *switched_on, *used(list(node.values()))}
        return set().union(*map(used, node)) if isinstance(node, list) else set()

    strategy = config.get("strategy")
    if config.get("from_run") or not isinstance(strategy, DictConfig):
        return set()
    return {*_SYSTEM_GROUPS, *_SWITCHES} - used(OmegaConf.to_container(strategy))


def used_choices(config: DictConfig, choices: Mapping[str, Any]) -> dict[str, str]:
    """The names of the options that the job uses, from all that Hydra has chosen."""
    unused = PIPELINE_GROUPS if config.get("from_run") else unused_groups(config)
    return {group: choices[group] for group in _NAMED_GROUPS if choices.get(group) and group not in unused}
