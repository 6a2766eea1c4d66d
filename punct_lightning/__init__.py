"""Train punctuators, put them before, inside or after a translator, and test which is best."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from punct_lightning.api.punctuator import Punctuator

__all__ = ["Punctuator"]
__version__ = "0.4.0"


def __getattr__(name: str) -> Any:
    """`Punctuator` is imported on first use, so that no command waits for what it does not need."""
    if name != "Punctuator":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.api.punctuator").Punctuator
