"""Hydra's grid of jobs, without the cells that repeat another. Hydra finds sweepers only in this package."""

import logging
from pathlib import Path

from hydra._internal.core_plugins.basic_sweeper import BasicSweeper
from hydra.core.override_parser.overrides_parser import OverridesParser
from omegaconf import DictConfig

log = logging.getLogger("punct_lightning.grid")


class GridSweeper(BasicSweeper):
    """`model=a,b strategy=baseline,pre` is three jobs, because the baseline has no punctuator."""

    def sweep(self, arguments: list[str]) -> None:
        # Every Hydra program in the environment imports this module, and should not pay for more.
        from punct_lightning.errors import InputError
        from punct_lightning.experiment.credentials import refuse_credentials
        from punct_lightning.experiment.sweep import job_of
        from punct_lightning.experiment.sweep_folder import Job

        assert self.launcher is not None
        cells = self.cells(arguments)
        if not cells:
            raise InputError("the sweep has no jobs: one of its ranges or globs is empty")
        # Composing every job first refuses a mistyped name before anything is trained.
        configs = list(map(self._compose, cells))
        for config in configs:
            refuse_credentials(config)
        folder = Path(configs[0].hydra.sweep.dir)
        jobs = [job_of(config, config.hydra, number) for number, config in enumerate(configs)]
        for job in jobs:
            job.write(folder)
        log.info("%d jobs, recorded in %s", len(jobs), folder)
        first = 0
        while batch := cells[first:][: self.max_batch_size]:
            end = first + len(batch)
            # What a job returns is of no use to a grid, and its failure is in its record.
            try:
                self.launcher.launch(batch, initial_job_idx=first)
            except Exception as error:
                log.error("The launcher stopped: %s", error)
                # When one of its processes dies, joblib drops the jobs still to come. A cluster keeps them.
                if "submitit_folder" not in configs[0].hydra.launcher:
                    later = (Job.read(folder, job.id) for job in jobs[first + 1 : end])
                    end = next((job.number for job in later if job.status == "waiting"), end)
            first = end

    def cells(self, arguments: list[str]) -> list[list[str]]:
        from punct_lightning.experiment.choices import group_of, unused_groups

        assert self.hydra_context is not None
        parser = OverridesParser.create(config_loader=self.hydra_context.config_loader)
        (grid,) = self.split_arguments(parser.parse_overrides([*self._parse_config(), *arguments]), None)
        unused_by_strategy: dict[tuple[str, ...], set[str]] = {}
        distinct: dict[tuple[str, ...], list[str]] = {}
        for cell in grid:
            strategy = tuple(
                override for override in cell if group_of(override) in ("strategy", "experiment")
            )
            if strategy not in unused_by_strategy:
                unused_by_strategy[strategy] = unused_groups(self._compose(cell))
            unused = unused_by_strategy[strategy]
            distinct.setdefault(
                tuple(override for override in cell if group_of(override) not in unused), cell
            )
        return list(distinct.values())

    def _compose(self, cell: list[str]) -> DictConfig:
        assert self.hydra_context is not None and self.config is not None
        return self.hydra_context.config_loader.load_sweep_config(self.config, cell)
