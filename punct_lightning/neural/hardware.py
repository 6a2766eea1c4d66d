"""Choosing a device and a precision."""

import inspect
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import torch
from pydantic import ConfigDict, Field, NonNegativeFloat, PositiveFloat, PositiveInt
from pytorch_lightning import Trainer

from punct_lightning.errors import InputError
from punct_lightning.settings import Settings

CPU_HAS_BF16 = any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_bf16")))
_PROCESSES_ON_CPU = 2


class TrainerSettings(Settings):
    """Settings that are not named here go to Lightning's `Trainer` as they are."""

    model_config = ConfigDict(extra="allow")

    accelerator: Literal["auto", "cpu", "gpu"] = "auto"
    precision: Literal["auto", 32, "32-true", "bf16-mixed"] = "auto"
    max_epochs: PositiveInt | None = None
    devices: PositiveInt | Literal["auto"] | Annotated[list[int], Field(min_length=1)] = 1
    """On each node."""
    num_nodes: PositiveInt = 1
    checkpoint_minutes: NonNegativeFloat = 10
    # The best epoch is chosen on dev data, so every epoch needs some.
    check_val_every_n_epoch: Literal[1] = 1
    limit_val_batches: PositiveInt | PositiveFloat = 1.0

    @classmethod
    def resolve(cls, values: Mapping[str, Any]) -> Self:
        """With each `auto` replaced by what suits this machine."""
        settings = cls.checked(values, "trainer.")
        for name in values.keys() - inspect.signature(Trainer).parameters.keys() - cls.model_fields.keys():
            raise InputError(f"trainer.{name}: Lightning's Trainer has no such setting")
        if "strategy" in values:
            raise InputError("trainer.strategy: for several devices use trainer=ddp")
        if settings.accelerator == "gpu" and not torch.cuda.is_available():
            raise InputError("trainer=gpu: PyTorch sees no CUDA GPU on this machine")
        on_gpu = settings.accelerator != "cpu" and torch.cuda.is_available()
        in_bf16 = (
            _is_fast_at_bf16(on_gpu) if settings.precision == "auto" else settings.precision == "bf16-mixed"
        )
        all_devices = torch.cuda.device_count() if on_gpu else _PROCESSES_ON_CPU
        return settings.model_copy(
            update={
                "devices": all_devices if settings.devices == "auto" else settings.devices,
                "accelerator": "gpu" if on_gpu else "cpu",
                "precision": "bf16-mixed" if in_bf16 else "32-true",
            }
        )

    def epochs(self, wanted: int) -> int:
        return min(wanted, self.max_epochs or wanted)

    @property
    def devices_on_node(self) -> int:
        return len(self.devices) if isinstance(self.devices, list) else int(self.devices)

    @property
    def processes(self) -> int:
        return self.devices_on_node * self.num_nodes

    @property
    def device(self) -> torch.device:
        return torch.device("cuda" if self.accelerator == "gpu" else "cpu")

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.precision == "bf16-mixed")


def compute_dtype(device: torch.device) -> torch.dtype:
    """The type that matrix products take on this device at this moment."""
    return torch.get_autocast_dtype(device.type) if torch.is_autocast_enabled(device.type) else torch.float32


def _is_fast_at_bf16(on_gpu: bool) -> bool:
    return torch.cuda.is_bf16_supported(including_emulation=False) if on_gpu else CPU_HAS_BF16
