"""`train.py` and `punct-lightning train`."""

import logging
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from unittest.mock import patch

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from hydra.types import RunMode
from omegaconf import DictConfig

from punct_lightning.cli.shell import one_line_errors
from punct_lightning.errors import InputError
from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.run import run


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    logger = logging.getLogger("punct_lightning")
    logger.handlers = [logging.StreamHandler()]
    logger.setLevel(logging.INFO)
    # Hydra reads sys.argv, and without this variable prints errors itself, over many lines.
    with (
        patch.object(sys, "argv", [sys.argv[0], *map(_quoted_if_needed, arguments)]),
        patch.dict(os.environ, HYDRA_FULL_ERROR="1"),
        one_line_errors(),
    ):
        try:
            _job()
        except MissingConfigException as error:
            group, _, name = str(error.missing_cfg_file).rpartition("/")
            options = ", ".join(option for option in error.options or () if not option.startswith("_"))
            raise InputError(f"unknown {group} {name!r}; choose from {options}") from None
        except HydraException as error:
            raise InputError(str(error).split("\n\n")[0].split("\nSee ")[0]) from None


@hydra.main(config_path=str(CONF_DIR), config_name="train", version_base="1.3")
def _job(config: DictConfig) -> None:
    # Hydra adds a line to an error that reaches it, but in a sweep it then goes on with the other jobs.
    with nullcontext() if HydraConfig.get().mode == RunMode.MULTIRUN else one_line_errors():
        folder, outputs = run(config)
    print("", *(f"{output.summary()}\n" for output in outputs), f"Results are in {folder}", sep="\n")


def _quoted_if_needed(argument: str) -> str:
    """Hydra's grammar has no room for bare marks, nor for many characters that paths hold."""
    key, is_override, value = argument.partition("=")
    if not is_override or key.startswith("-") or value.startswith(("'", '"', "[")):
        return argument
    try:
        if key != "data.marks":
            OverridesParser.create().parse_overrides([argument])
            return argument
    except OverrideParseException:
        pass
    return f"{key}={QuotedString(value, Quote.single).with_quotes()}"
