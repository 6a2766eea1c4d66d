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
from omegaconf import DictConfig, OmegaConf

from punct_lightning.cli.shell import one_line_errors, print_in_utf8
from punct_lightning.errors import InputError
from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.run import run


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    print_in_utf8()
    # Read when torch loads. By default its threads spin so long between tasks that training all but stops
    # as soon as another program wants a core.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    logger = logging.getLogger("punct_lightning")
    logger.handlers = [logging.StreamHandler()]
    logger.setLevel(logging.INFO)
    # Hydra reads sys.argv, and without this variable prints errors itself, over many lines.
    with (
        one_line_errors(),
        patch.object(sys, "argv", [sys.argv[0], *map(_quoted_if_needed, arguments)]),
        patch.dict(os.environ, HYDRA_FULL_ERROR="1"),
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
    hydra_config = HydraConfig.get()
    in_sweep = hydra_config.mode == RunMode.MULTIRUN
    if in_sweep and config.output_dir and not OmegaConf.is_interpolation(config, "output_dir"):
        config.runs_dir, config.output_dir = config.output_dir, None
    # Hydra adds a line to an error that reaches it, but in a sweep it then goes on with the other jobs.
    with nullcontext() if in_sweep else one_line_errors():
        if config.from_run:
            _refuse_what_the_run_decides(hydra_config.overrides.task)
        folder, outputs = run(config)
    print("", *(f"{output.summary()}\n" for output in outputs), f"Results are in {folder}", sep="\n")


def _refuse_what_the_run_decides(overrides: Sequence[str]) -> None:
    keys = [override.lstrip("+~").partition("=")[0] for override in overrides]
    for key in keys:
        if key.partition(".")[0] in ("model", "translator", "strategy", "seed") or key == "data.marks":
            raise InputError(f"{key} cannot be set with from_run, which applies the run as it is")
    if "data" not in keys:
        raise InputError("from_run needs the text to apply the run to: add data=files data.dir=DIR")


def _quoted_if_needed(argument: str) -> str:
    """Hydra's grammar has no room for bare marks, nor for many characters that paths hold."""
    key, is_override, value = argument.partition("=")
    if not is_override or key.startswith("-"):
        return argument
    if value == "null" and (CONF_DIR / key).is_dir():
        raise InputError(f"{key}=null: leave it out; a strategy ignores what it does not use")
    try:
        if key != "data.marks" or value.startswith(("'", '"', "['", '["')):
            OverridesParser.create().parse_overrides([argument])
            return argument
    except OverrideParseException:
        if value.startswith("[") and key != "data.marks":
            return argument
    return f"{key}={QuotedString(value, Quote.single).with_quotes()}"
