"""Opening a saved system of any kind."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from punct_lightning.errors import InputError
from punct_lightning.system.base import SAVED_SYSTEM, Conditions, System

PLUGINS = "punct_lightning_plugins"
"""A namespace package, which is any folder of this name on the user's path."""

_PACKAGES = ("punct_lightning.system", "punct_lightning.neural", "punct_lightning.statistical", PLUGINS)


def load_system(folder: Path | str, conditions: Conditions | None = None) -> System[Any]:
    """The system saved in `folder`, on the best device at hand unless `conditions` name one.

    Whatever the folder says, only this package's modules and the user's plugins are imported.
    """
    folder = Path(folder)
    saved = SAVED_SYSTEM.read(folder)
    kind = str(saved.get("kind"))
    for package in filter(find_spec, _PACKAGES):
        if kind.isidentifier() and find_spec(f"{package}.{kind}"):
            import_module(f"{package}.{kind}")
    if kind not in System.kinds:
        raise InputError(
            f"{folder}: unknown kind of model {kind!r}; if it is your own, "
            f"put the folder that holds {PLUGINS}/ on PYTHONPATH"
        )
    system_class = System.kinds[kind]
    origin = f"{folder / SAVED_SYSTEM.file_name}: settings."
    settings = system_class.settings_type.checked(saved.get("settings"), origin)
    return system_class.load_state(settings, conditions or Conditions(seed=0, trainer={}), folder)
