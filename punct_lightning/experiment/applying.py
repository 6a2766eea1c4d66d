"""`from_run`: bringing a config into line with the finished run that it applies to new text."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml
from omegaconf import DictConfig

from punct_lightning.errors import InputError
from punct_lightning.experiment.choices import PIPELINE_GROUPS, group_of, key_in
from punct_lightning.experiment.config import RunSettings
from punct_lightning.experiment.pipeline import Pipeline
from punct_lightning.experiment.run_folder import CONFIG_FILE, RESULTS
from punct_lightning.segmentation.recording import AsrSettings

_DECIDED_KEYS = ("data.marks", "data.split_compounds")


def heed_overrides(config: DictConfig, overrides: Sequence[str]) -> None:
    """Nothing that the user has typed is ignored, and the `asr` settings that were not are the run's."""
    finished = RunSettings.of(config).from_run
    if not finished:
        return
    keys = list(map(key_in, overrides))
    for key in keys:
        if group_of(key) in (*PIPELINE_GROUPS, "seed") or key in _DECIDED_KEYS:
            raise InputError(f"{key} cannot be set with from_run, which applies the run as it is")
    if "data" not in keys:
        raise InputError("from_run needs the text to apply the run to: add data=files data.dir=DIR")
    results = RESULTS.read(finished)
    target, typed = results.get("languages", {}).get("target"), config.data.get("target")
    if "data.target" in keys and typed and target and str(typed).lower() != target:
        raise InputError(f"{finished} translates into {target}, but data.target is {typed}")
    if results.get("strategy", {}).get("stream"):
        config.asr = _asr_of(finished) | _typed_asr(config.asr, keys)


def adopt(config: DictConfig, pipeline: Pipeline) -> None:
    """The finished run decides all but where the text is, so the saved config must not say otherwise."""
    languages = pipeline.languages
    if "source" in config.data and str(config.data.source).lower() != languages["source"]:
        raise InputError(
            f"{config.from_run} reads {languages['source']}, but data.source is {config.data.source}"
        )
    config.data.update(
        source=languages["source"],
        target=languages.get("target"),
        marks=list(pipeline.marks.marks),
        split_compounds=bool(pipeline.compounds),
    )
    config.update(dict.fromkeys(PIPELINE_GROUPS), seed=pipeline.training["seed"])


def _asr_of(finished: Path) -> dict[str, object]:
    """Checked before OmegaConf sees them, which would follow an interpolation in the file."""
    path = finished / CONFIG_FILE
    try:
        saved = yaml.safe_load(path.read_bytes())["asr"]
    except (KeyError, TypeError, yaml.YAMLError):
        raise InputError(f"{path}: damaged (no asr settings)") from None
    return AsrSettings.checked(saved, f"{path}: asr.").model_dump(mode="json")


def _typed_asr(asr: DictConfig, keys: Sequence[str]) -> dict[str, object]:
    names = {found[1] for key in keys if (found := re.match(r"asr[./](\w+)", key))}
    return {str(name): asr[name] for name in asr if name in names or "asr" in keys}
