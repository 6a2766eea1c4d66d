"""Checked, immutable settings, made from a config or read from a stored file."""

import os
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from punct_lightning.errors import InputError


def _as_typed(value: Any) -> Any:
    # Hydra reads `2024` as a number, and a shell leaves `~` alone after `data.dir=`.
    return os.path.expanduser(str(value)) if isinstance(value, str | int | float) else value  # noqa: PTH111


UserPath = Annotated[Path, BeforeValidator(_as_typed)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @classmethod
    def checked(cls, values: Any, origin: str = "") -> Self:
        """`origin` is what an error message puts before the setting's name, such as `model.`."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            first = error.errors()[0]
            name = origin + ".".join(map(str, first["loc"]))
            found = "" if isinstance(first["input"], dict) else f" (found {first['input']!r})"
            raise InputError(f"{name.rstrip('.')}: {first['msg']}{found}") from None
