"""`train.py` and `punct-lightning train`."""

import os
import sys
from collections.abc import Sequence
from unittest.mock import patch

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode
from omegaconf import DictConfig

from punct_lightning.cli.hydra_shell import hydra_errors_as_input_errors, quoted_if_needed, set_up_process
from punct_lightning.cli.shell import one_line_errors, orderly_termination
from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.job import dev_score, on_its_nodes, prepare_job, tracked
from punct_lightning.experiment.run import FinishedRun, execute
from punct_lightning.experiment.sweep import run_in_sweep


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    set_up_process()
    # Hydra reads sys.argv, and without this variable prints errors itself, over many lines.
    with (
        one_line_errors(),
        orderly_termination(),
        hydra_errors_as_input_errors(),
        patch.object(sys, "argv", [sys.argv[0], *map(quoted_if_needed, arguments)]),
        patch.dict(os.environ, HYDRA_FULL_ERROR="1"),
    ):
        hydra.main(str(CONF_DIR), "train", version_base="1.3")(job)()


def job(config: DictConfig) -> float | None:
    """Hydra's task function. With split=dev it returns the score that `objective` names."""
    set_up_process()
    hydra_config = HydraConfig.get()
    if hydra_config.mode == RunMode.MULTIRUN:
        finished, score = run_in_sweep(config, hydra_config)
        if finished:
            _show(finished)
        return score
    # Hydra adds a line to an error that reaches it.
    with one_line_errors(), on_its_nodes(config) as leads:
        if not leads:
            return None
        prepared = prepare_job(config, hydra_config)
        with tracked(prepared, sweep=None):
            _show(execute(prepared))
        return dev_score(prepared.folder, config.objective)


def _show(run: FinishedRun) -> None:
    summaries = (f"{output.summary()}\n" for output in run.outputs)
    # In one piece, so that parallel jobs do not mix their lines.
    print("\n".join(["", *summaries, f"Results are in {run.folder}"]), flush=True)
