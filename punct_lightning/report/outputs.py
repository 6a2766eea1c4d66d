"""The texts of one finished run: what made each, and what it was scored against."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from punct_lightning import statistical
from punct_lightning.errors import InputError
from punct_lightning.experiment.run_folder import CONFIG_FILE, RESULTS, RunOutput, read_outputs
from punct_lightning.experiment.strategy import Stage, Strategy
from punct_lightning.report.naming import Part
from punct_lightning.store.keys import file_digest, key_of
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet

NOTHING = Part("", ())

_text_keys: dict[str, str] = {}


class Setup(NamedTuple):
    """All that determines a text, apart from the seed."""

    strategy: Part
    punctuator: Part
    translator: Part
    conditions: Part


class Ground(NamedTuple):
    """What two scores must share to be compared."""

    translates: bool
    source: str
    """A key of the input."""
    references: tuple[str, ...]
    """A key of each."""
    language: str
    marks: MarkSet
    fold_marks: bool
    metrics: tuple[str, ...]
    is_speech: bool
    asr: str | None
    """A key of the recogniser's output, if any is used."""
    is_simulated: bool


class Speed(NamedTuple):
    fit_seconds: float | None
    words_per_second: float


@dataclass(frozen=True)
class Output:
    run: Path
    path: Path
    """With one line for each line of the references."""
    scored: RunOutput
    """The text in the segments in which it was scored."""
    text_key: str
    setup: Setup
    seed: int
    ground: Ground
    about: str
    """The test set, in words."""
    signatures: Mapping[str, str]
    is_oracle: bool
    """It draws on the test set's own punctuation or transcript."""
    bounds: tuple[Setup, ...] = ()
    speed: Speed | None = None
    segments: int | None = None
    curve: Mapping[str, list[float]] | None = None


def outputs_of(run: Path, choices: Mapping[str, str]) -> list[Output]:
    """Its bounds' too. `choices` names the config groups, should the run itself not."""
    try:
        return list(_Run(run, choices).outputs())
    except (AttributeError, KeyError, TypeError, ValueError, yaml.YAMLError) as error:
        raise InputError(f"{run}: the run's files are damaged ({' '.join(repr(error).split())})") from None
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None


class _Run:
    def __init__(self, folder: Path, choices: Mapping[str, str]) -> None:
        self.folder = folder
        self.results = RESULTS.read(folder)
        self.config = yaml.load((folder / CONFIG_FILE).read_bytes(), yaml.CSafeLoader)
        self.choices = self.config.get("choices") or choices
        self.folds_marks = self.config["evaluation"].get("fold_marks", False)
        self.strategy = Strategy.checked(self.results["strategy"], f"{folder / RESULTS.file_name}: strategy.")

    def outputs(self) -> Iterator[Output]:
        for name, scored in read_outputs(self.folder).items():
            stages = _stages_up_to(self.strategy, name)
            if stages and stages[-1].files[-1] != name:
                continue  # `post` writes one text under both names.
            record = self.results["outputs"][name]
            bounds = self.strategy.with_bounds()[1:] if "gap_closure" in record else []
            setups = tuple(self._setup(bound, bound.stages) for bound in bounds)
            yield Output(
                **self._shared(record, scored, stages),
                **self._text(self.folder / record["file"], scored),
                setup=self._setup(self.strategy, stages),
                is_oracle=_is_oracle(self.strategy),
                bounds=setups,
                speed=self._speed(stages),
                segments=record.get("segments", {}).get("count"),
                # A curve counts the marks as they are, and would miss the point of their folded scores.
                curve=None if self.folds_marks else record.get("curve"),
            )
            for bound, setup in zip(bounds, setups, strict=True):
                path = self.folder / "bounds" / f"{bound.name}.txt"
                documents = scored.reference_documents
                text = RunOutput(path, scored.references, scored.language, scored.marks, documents, documents)
                yield Output(
                    **self._shared(record, scored, stages),
                    **self._text(path, text),
                    setup=setup,
                    is_oracle=_is_oracle(bound),
                )

    def _text(self, path: Path, scored: RunOutput) -> dict[str, Any]:
        return {"path": path, "scored": scored, "text_key": self._key(path) + self._key(scored.path)}

    def _shared(
        self, record: Mapping[str, Any], scored: RunOutput, stages: Sequence[Stage]
    ) -> dict[str, Any]:
        scored_on, signatures = self.results["scored_on"], record["evaluation"]["signatures"]
        translates = _uses(stages, "translator")
        ground = Ground(
            translates,
            # A punctuator's input is its reference, so it makes no odds whether the run had a target too.
            scored_on["fingerprint"] if translates else "",
            tuple(map(self._key, scored.references)),
            scored.language,
            scored.marks,
            self.folds_marks,
            tuple(signatures),
            self.strategy.stream is not None,
            scored_on["speech"] if self.strategy.uses_asr else None,
            scored_on.get("simulated_asr", False),
        )
        data = self.config["data"]
        corpus = Path(str(data["dir"])).name if data.get("dir") else self._name("data")
        details = [
            f"{self.results['languages']['source']} to {scored.language}" if translates else scored.language,
            f"{corpus} {scored_on['split']} set".strip(),
            f"{scored_on['lines']:,} lines",
            f"{len(scored.references)} references" * (len(scored.references) > 1),
            "references without marks" * bool(stages and stages[-1].produces.endswith(".stripped")),
            f"marks {' '.join(scored.marks.marks)}" * (scored.marks != MarkSet.parse()),
            "marks folded" * ground.fold_marks,
        ]
        if ground.asr:
            details.append(
                f"simulated ASR at {self.config['asr']['wer']:.0%} WER" if ground.is_simulated else "ASR"
            )
        return {
            "run": self.folder,
            "seed": int(self.results["seed"]),
            "ground": ground,
            "about": ", ".join(filter(None, details)),
            "signatures": signatures,
        }

    def _setup(self, strategy: Strategy, stages: Sequence[Stage]) -> Setup:
        punctuator = self._part("model") if _uses(stages, "model") else NOTHING
        if strategy.segmenting_stage:
            settings = {
                **dict(punctuator.settings),
                "segmenter": self.config["segmenter"],
                "asr": self.config["asr"],
            }
            punctuator = Part.of(f"{punctuator.name} + {self._name('segmenter')}", settings)
        translates = _uses(stages, "translator")
        if translates or strategy.stream or len(stages) > 1:
            plan = Part.of(strategy.name, strategy.model_dump(exclude={"name", "bounds"}))
        else:  # A punctuator does the same work in `pre` as in `punctuate`.
            plan = Part.of("", {"input": strategy.input, **stages[0].model_dump(exclude={"files"})})
        data = {key: value for key, value in self.config["data"].items() if key not in ("source", "target")}
        data["data"] = data.pop("_target_").rpartition(".")[2].lower()
        conditions = {
            "data": data,
            "training": {"training_lines": self.results["training"]["train"]["lines"]},
        }
        return Setup(
            plan, punctuator, self._part("translator") if translates else NOTHING, Part.of("", conditions)
        )

    def _part(self, group: str) -> Part:
        settings = self.config[group] or {"from_run": self.config["from_run"]}
        # A sweep over the trainer's settings must not split a system that has no network into several.
        if not settings.get("_target_", "").startswith(f"{statistical.__name__}."):
            settings = {**settings, "trainer": self.config["trainer"]}
        return Part.of(self._name(group), settings)

    def _name(self, group: str) -> str:
        """The config's name, or else its class's, or else that of the run that was applied."""
        if not self.config[group]:
            return Path(str(self.config["from_run"])).name
        module, _, class_name = self.config[group]["_target_"].rpartition(".")
        return str(self.choices.get(group) or (class_name if group == "data" else module.rpartition(".")[2]))

    def _speed(self, stages: Sequence[Stage]) -> Speed | None:
        timings = [self.results.get("timings", {}).get(stage.slot, {}) for stage in stages]
        if not timings or not all(timing.get("decode_seconds") for timing in timings):
            return None
        fitting = [timing["fit_seconds"] for timing in timings]
        seconds = sum(timing["decode_seconds"] for timing in timings)
        return Speed(None if None in fitting else sum(fitting), timings[0]["decode_words"] / seconds)

    def _key(self, path: Path) -> str:
        """The same however the lines end. A sweep holds many copies of a text, and only one is decoded."""
        if not path.resolve().is_relative_to(self.folder):
            raise InputError(f"{self.folder}: the run names a text outside its folder ({path})")
        digest = file_digest(path)
        if digest not in _text_keys:
            _text_keys[digest] = key_of(list(read_lines(path)))
        return _text_keys[digest]


def _stages_up_to(strategy: Strategy, output: str) -> list[Stage]:
    last = max((count for count, stage in enumerate(strategy.stages, 1) if output in stage.files), default=0)
    return strategy.stages[:last]


def _uses(stages: Sequence[Stage], system: str) -> bool:
    return any(stage.system == system for stage in stages)


def _is_oracle(strategy: Strategy) -> bool:
    if strategy.stream:
        return "transcript" in (strategy.stream.words, strategy.stream.cuts)
    return strategy.input != "stripped"
