"""The DataModule that feeds every network."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import torch
from pytorch_lightning import LightningDataModule
from torch import Tensor
from torch.utils.data import DataLoader, Sampler

from punct_lightning.neural.recipe import Recipe
from punct_lightning.text.ragged import Integers

Batch = tuple[Tensor, ...]

# How far source lengths are blurred before sorting, so that batches differ from epoch to epoch.
_LENGTH_NOISE = 0.15


class Filler(tuple[Tensor, ...]):
    """What a process gets of a batch with too few rows to go round. It keeps step, and counts for nothing."""


@dataclass(frozen=True)
class Examples:
    """A model's view of a text. Only `collate` touches the tokens, one batch at a time."""

    lengths: Integers
    collate: Callable[[Integers], Batch]
    source_lengths: Integers | None = None
    consecutive: bool = False
    """Each batch continues the one before it, so batches keep their order."""


def bucket_by_length(order: Integers, lengths: Integers, max_tokens: int) -> list[Integers]:
    """Cut rows, ordered by rising length, into batches of at most `max_tokens` tokens with padding."""
    batches = []
    end = len(order)
    while end:
        start = max(0, end - max(1, max_tokens // max(1, int(lengths[order[end - 1]]))))
        batches.append(order[start:end])
        end = start
    return batches


class TextDataModule(LightningDataModule):
    """Several processes share out the rows of each batch, so together they take the steps that one would."""

    def __init__(self, train: Examples, dev: Examples, recipe: Recipe, seed: int) -> None:
        super().__init__()
        self.train, self.dev, self.recipe, self.seed = train, dev, recipe, seed
        self.batches_done = 0
        """Of the epoch that is being resumed."""

    def batches(self, examples: Examples, epoch: int) -> list[Integers]:
        """The rows of each batch. Only the seed and the epoch decide them, so a resumed run agrees."""
        rows = len(examples.lengths)
        random = np.random.default_rng([self.seed, epoch])
        order: Integers = np.arange(rows)
        if not examples.consecutive:
            tie_break = random.uniform(1 - _LENGTH_NOISE, 1 + _LENGTH_NOISE, rows)
            if examples.source_lengths is not None:
                tie_break *= examples.source_lengths
            order = np.lexsort((tie_break, examples.lengths))
        if self.recipe.batch_unit == "rows":
            batches = np.split(order, range(self.recipe.batch_size, rows, self.recipe.batch_size))
        else:
            batches = bucket_by_length(order, examples.lengths, self.recipe.batch_size)
        return batches if examples.consecutive else [batches[i] for i in random.permutation(len(batches))]

    def train_dataloader(self) -> DataLoader[Batch]:
        def remaining() -> list[Integers]:
            done, self.batches_done = self.batches_done, 0
            return self.batches(self.train, self.trainer.current_epoch if self.trainer else 0)[done:]

        return self._loader(self.train, remaining)

    def val_dataloader(self) -> DataLoader[Batch]:
        return self._loader(self.dev, lambda: self.batches(self.dev, 0))

    def _loader(self, examples: Examples, batches: Callable[[], list[Integers]]) -> DataLoader[Batch]:
        rank, processes = (self.trainer.global_rank, self.trainer.world_size) if self.trainer else (0, 1)

        def collate(rows: Integers) -> Batch:
            own = rows[rank::processes]
            return examples.collate(own) if len(own) else Filler(examples.collate(rows[:1]))

        # Without a generator of its own a loader draws from the global one, at moments that resuming shifts.
        return DataLoader(
            np.arange(len(examples.lengths)),  # type: ignore[arg-type]
            batch_size=None,
            sampler=_BatchSampler(batches),
            collate_fn=collate,  # type: ignore[arg-type]
            generator=torch.Generator(),
        )


class _BatchSampler(Sampler[Integers]):
    """Asks for its batches when an epoch starts, since Lightning does not tell a batch sampler the epoch."""

    def __init__(self, batches: Callable[[], list[Integers]]) -> None:
        self._batches = batches
        self._count = len(batches())

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Integers]:
        yield from self._batches()
