"""Short names that tell differently configured systems apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Part:
    """A strategy, a punctuator, a translator, or the training data."""

    name: str
    settings: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, name: str, config: Mapping[str, Any]) -> "Part":
        return cls(name, tuple(sorted(_flattened(config, ""))))


def labels(parts: Iterable[Part]) -> dict[Part, str]:
    """Each part's name, followed by as few settings as set it apart from its namesakes."""
    namesakes: dict[str, dict[Part, dict[str, str]]] = defaultdict(dict)
    for part in parts:
        namesakes[part.name][part] = dict(part.settings)
    named = {}
    for name, group in namesakes.items():
        keys = _telling_keys(list(group.values()))
        endings = [key.rpartition(".")[2] for key in keys]
        shown = endings if len(set(endings)) == len(keys) else keys
        for part, settings in group.items():
            values = [
                f"{short}={settings[key]}" for short, key in zip(shown, keys, strict=True) if key in settings
            ]
            named[part] = " ".join(" ".join([name, *values]).split())
    return named


def _telling_keys(group: list[dict[str, str]]) -> list[str]:
    keys = sorted({key for settings in group for key in settings}, key=lambda key: (key.count("."), key))
    chosen: list[str] = []

    def told_apart(by: list[str]) -> int:
        return len({tuple(map(settings.get, by)) for settings in group})

    for key in keys:
        if told_apart([*chosen, key]) > told_apart(chosen):
            chosen.append(key)
    return chosen


def _flattened(value: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, list) and any(isinstance(item, Mapping) for item in value):
        value = dict(enumerate(value))
    if isinstance(value, Mapping):
        for name, item in value.items():
            yield from _flattened(item, f"{key}.{name}" if key else str(name))
    elif value is not None:  # A setting that a later release adds is null in its runs, and absent before.
        yield key, str(value).lower() if isinstance(value, bool) else str(value)
