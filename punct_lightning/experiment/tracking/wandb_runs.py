"""`logger=wandb`."""

import os
import secrets
from typing import Literal

import wandb
from pydantic import NonNegativeInt

from punct_lightning.errors import InputError
from punct_lightning.experiment.tracking.base import TrackedJob, Tracker
from punct_lightning.experiment.tracking.outcome import Outcome
from punct_lightning.formats import write_whole
from punct_lightning.settings import Settings, UserPath


class WandbSettings(Settings):
    project: str
    entity: str | None
    group: str | None
    tags: list[str]
    mode: Literal["online", "offline"] | None
    dir: UserPath
    examples: NonNegativeInt


class WandbTracker(Tracker[WandbSettings]):
    settings_type = WandbSettings

    def __init__(self, settings: WandbSettings, job: TrackedJob) -> None:
        super().__init__(settings, job)
        # The user asked for a dashboard, not for the client's own crash reports, which it sends even offline.
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
        # An interrupted job goes on in the same run. The id is not derived from the job, because the
        # service never takes the id of a deleted run again.
        self._id_file = settings.dir / "wandb" / "unfinished" / job.name
        if not self._id_file.exists():
            self._id_file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._id_file, secrets.token_hex(8).encode())
        try:
            self._run = wandb.init(
                **settings.model_dump(include={"project", "entity", "tags", "mode", "dir"}),
                id=self._id_file.read_text(),
                resume="allow",
                reinit="create_new",
                name=job.name,
                group=settings.group or job.sweep,
                config=job.config,
                # The address of a git remote can hold a token.
                settings=wandb.Settings(disable_git=True, quiet=True),
            )
        except wandb.Error as error:
            raise InputError(f"logger=wandb: {error} (logger.mode=offline needs no account)") from None
        for stage in map(_section, job.workplaces):
            self._run.define_metric(f"{stage}/*", step_metric=f"{stage}/step")

    def log_step(self, stage: str, step: int, values: dict[str, float]) -> None:
        self._run.log(
            {f"{_section(stage)}/{name}": value for name, value in {**values, "step": step}.items()}
        )

    def log_outcome(self, outcome: Outcome) -> None:
        for name, (labels, counts) in outcome.confusions.items():
            cells = [
                [actual, predicted, count]
                for actual, row in zip(labels, counts, strict=True)
                for predicted, count in zip(labels, row, strict=True)
            ]
            # The chart that `wandb.plot.confusion_matrix` draws, which itself takes no counts.
            columns = ["Actual", "Predicted", "nPredictions"]
            chart = wandb.plot_table(
                "wandb/confusion_matrix/v1",
                wandb.Table(list(columns), cells),
                fields={column: column for column in columns},
                string_fields={"title": f"Marks of the {name} text"},
            )
            self._run.log({f"{name}/confusion": chart})
        for name, rows in outcome.examples(self.settings.examples).items():
            self._run.log({f"{name}/examples": wandb.Table(["output", "reference"], list(map(list, rows)))})
        self._run.summary.update(outcome.scores)

    def close(self, succeeded: bool) -> None:
        self._run.finish(exit_code=0 if succeeded else 1)
        if succeeded:
            self._id_file.unlink(missing_ok=True)


def _section(stage: str) -> str:
    """To wandb a dot in a name means nesting."""
    return stage.replace(".", "_")
