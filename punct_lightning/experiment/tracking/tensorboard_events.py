"""`logger=tensorboard`."""

import textwrap

from omegaconf import OmegaConf
from pydantic import NonNegativeInt
from tabulate import tabulate
from torch.utils.tensorboard import SummaryWriter

from punct_lightning.experiment.tracking.base import TrackedJob, Tracker
from punct_lightning.experiment.tracking.outcome import Outcome
from punct_lightning.settings import Settings, UserPath


class TensorBoardSettings(Settings):
    dir: UserPath
    examples: NonNegativeInt


class TensorBoardTracker(Tracker[TensorBoardSettings]):
    settings_type = TensorBoardSettings

    def __init__(self, settings: TensorBoardSettings, job: TrackedJob) -> None:
        super().__init__(settings, job)
        # A resumed job sends its curves again from the start, so those of earlier attempts are hidden.
        self._writer = SummaryWriter(str(settings.dir / job.name), purge_step=0, flush_secs=10)
        self._add_plain_text("config", OmegaConf.to_yaml(job.config))

    def log_step(self, stage: str, step: int, values: dict[str, float]) -> None:
        for name, value in values.items():
            self._writer.add_scalar(f"{stage}/{name}", value, step)

    def log_outcome(self, outcome: Outcome) -> None:
        columns = {**self.job.config["choices"], "seed": self.job.config["seed"]}
        self._writer.add_hparams(columns, outcome.scores, run_name=".")
        for name, (labels, counts) in outcome.confusions.items():
            self._add_plain_text(
                f"{name}/confusion", tabulate(counts, ["reference", *labels], showindex=labels)
            )
        for name, rows in outcome.examples(self.settings.examples).items():
            pairs = (f"output:    {output}\nreference: {reference}" for output, reference in rows)
            self._add_plain_text(f"{name}/examples", "\n\n".join(pairs))

    def close(self, succeeded: bool) -> None:
        self._writer.close()

    def _add_plain_text(self, tag: str, text: str) -> None:
        """TensorBoard reads Markdown, in which indented lines stay as they are."""
        self._writer.add_text(tag, textwrap.indent(text, "    "), 0)
