"""Hydra's reader of YAML files, taught to find a file's `# @package` line after a byte order mark."""

from pathlib import Path

from hydra._internal.core_plugins import file_config_source
from hydra._internal.sources_registry import SourcesRegistry
from hydra.plugins.config_source import ConfigResult


class FileConfigSource(file_config_source.FileConfigSource):
    """Hydra registers its own reader again in each process, and leaves only a namesake in its place."""

    def load_config(self, config_path: str) -> ConfigResult:
        result = super().load_config(config_path)
        text = Path(self.path, self._normalize_file_name(config_path)).read_text("utf-8")
        if text.startswith("\ufeff"):
            result.header = self._get_header_dict(text[1:])
        return result


def register_config_source() -> None:
    """Hydra's launchers hand the registry on to the processes that they start."""
    SourcesRegistry.instance().types[FileConfigSource.scheme()] = FileConfigSource
