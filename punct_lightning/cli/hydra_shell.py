"""Between a terminal and Hydra: arguments as people type them, and errors in one line."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import extract_tb

import yaml
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException, MissingConfigException, OverrideParseException

from punct_lightning.cli.shell import print_in_utf8
from punct_lightning.errors import InputError
from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.config import MISSED_HEADER


def set_up_process() -> None:
    """For a command that trains, and again in each process that a launcher starts for it."""
    print_in_utf8()
    # Read when torch loads. By default its threads spin so long between tasks that training all but stops
    # as soon as another program wants a core.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    logger = logging.getLogger("punct_lightning")
    logger.handlers = [logging.StreamHandler()]
    logger.setLevel(logging.INFO)


@contextmanager
def hydra_errors_as_input_errors() -> Iterator[None]:
    try:
        yield
    except MissingConfigException as error:
        group, _, name = str(error.missing_cfg_file).rpartition("/")
        options = ", ".join(option for option in error.options or () if not option.startswith("_"))
        raise InputError(f"unknown {group} {name!r}; choose from {options}") from None
    except HydraException as error:
        if "@experiment." in str(error):
            raise InputError(MISSED_HEADER) from None
        raise InputError(str(error).split("\n\n")[0].split("\nSee ")[0]) from None
    except yaml.YAMLError as error:
        raise InputError(f"not valid YAML: {error}") from None
    except UnicodeDecodeError as error:
        # One from a job is a bug, and keeps its traceback.
        if not any("config_source" in frame.filename for frame in extract_tb(error.__traceback__)):
            raise
        raise InputError("one of the config's YAML files is not UTF-8 text; save it as UTF-8") from None
    except ValueError as error:
        # Neither Hydra nor Optuna has a class of its own for these.
        if str(error).startswith("Only one of --run"):
            raise InputError(str(error)) from None
        if str(error).startswith("No trials are completed"):
            raise InputError("every trial of the search failed, for the reasons above") from None
        raise


def quoted(value: str) -> str:
    return QuotedString(value, Quote.single).with_quotes()


def quoted_if_needed(argument: str) -> str:
    """Hydra's grammar has no room for bare marks, nor for many characters that paths hold."""
    key, is_override, value = argument.partition("=")
    if not is_override or key.startswith("-"):
        return argument
    # Hydra would merge a list of them, and the last would win.
    if key == "logger" and (value == "null" or value.startswith("[")):
        raise InputError(f"{argument}: a job has one logger, or with ~logger none")
    if value == "null" and (CONF_DIR / key).is_dir():
        raise InputError(f"{key}=null: leave it out; a strategy ignores what it does not use")
    try:
        if key != "data.marks" or value.startswith(("'", '"', "['", '["')):
            OverridesParser.create().parse_overrides([argument])
            return argument
    except OverrideParseException:
        if value.startswith("[") and key != "data.marks":
            return argument
    return f"{key}={quoted(value)}"
