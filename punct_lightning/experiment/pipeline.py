"""A strategy with its systems, ready to be run on a test set."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from json import JSONDecodeError
from pathlib import Path
from typing import Any

from omegaconf import DictConfig

from punct_lightning.data.corpus import Corpus
from punct_lightning.errors import InputError
from punct_lightning.experiment.config import target_and_values
from punct_lightning.experiment.publishing import copy_system
from punct_lightning.experiment.run_folder import RESULTS
from punct_lightning.experiment.strategy import Role, Stage, Strategy, TextName, parse_text_name
from punct_lightning.experiment.systems import FittedSystem, SavedSystem, StoredSystem, predict
from punct_lightning.store.keys import key_of
from punct_lightning.store.store import Store
from punct_lightning.system.base import Conditions, Pairs, System, Task
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText, View
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.truecaser import Truecaser


@dataclass(frozen=True)
class Pipeline:
    strategy: Strategy
    languages: dict[Role, str]
    marks: MarkSet
    truecasers: dict[Role, Truecaser]
    systems: dict[str, FittedSystem]
    """By the slot of each stage."""
    training: dict[str, Any]
    """The seed, and the fingerprint and size of the corpus."""

    @classmethod
    def plan(
        cls,
        config: DictConfig,
        strategy: Strategy,
        corpus: Corpus,
        marks: MarkSet,
        conditions: Conditions,
        store: Store,
        test_lines: int,
    ) -> "Pipeline":
        """Checks every system's settings, and trains nothing yet."""
        roles: tuple[Role, ...] = ("source", "target")
        languages = {
            role: language
            for role, language in zip(roles, corpus.sides, strict=False)
            if role in strategy.roles
        }
        systems: dict[str, FittedSystem] = {}
        for stage in strategy.distinct_stages():
            system_class, values = target_and_values(config, stage.system, System)  # type: ignore[type-abstract]
            settings = system_class.settings_type.checked(values, f"{stage.system}.")
            system_class.check_input(settings, test_lines)
            texts = [
                (languages[role], view) for role, view in map(parse_text_name, (stage.reads, stage.produces))
            ]
            systems[stage.slot] = StoredSystem(
                name=f"{stage.system} ({system_class.kind}: {' → '.join(map(' '.join, texts))})",
                system_class=system_class,
                settings=settings,
                conditions=conditions,
                task_description={
                    side: [
                        language,
                        view,
                        sorted(marks.marks) * (view == "listed"),
                        corpus.sides[language].fingerprint,
                    ]
                    for side, (language, view) in zip(roles, texts, strict=True)
                },
                make_task=partial(_make_task, corpus, texts, marks),
                store=store,
            )
        sides = {role: corpus.sides[language] for role, language in languages.items()}
        training = {
            "seed": conditions.seed,
            "fingerprint": key_of([side.fingerprint for side in sides.values()]),
            **corpus.summary,
        }
        return cls(
            strategy,
            languages,
            marks,
            {role: side.truecaser for role, side in sides.items()},
            systems,
            training,
        )

    @classmethod
    def load(cls, run: Path, conditions: Conditions) -> "Pipeline":
        results = RESULTS.read(run)
        try:
            strategy = Strategy.checked(results["strategy"], f"{run / RESULTS.file_name}: strategy.")
            return cls(
                strategy,
                results["languages"],
                MarkSet.parse(results["marks"]),
                {role: Truecaser.load(run / "systems" / f"truecaser.{role}.json") for role in strategy.roles},
                {
                    stage.slot: SavedSystem(run / "systems" / stage.slot, conditions)
                    for stage in strategy.distinct_stages()
                },
                results["training"],
            )
        except (KeyError, JSONDecodeError) as error:
            raise InputError(f"{run}: the run's files are damaged ({error!r})") from None

    def save(self, run: Path) -> dict[str, Any]:
        """Put the systems in a run's folder, and return what `load` needs from its results."""
        for slot, fitted in self.systems.items():
            copy_system(fitted.folder, run / "systems" / slot, fitted.settings)
        for role, truecaser in self.truecasers.items():
            truecaser.save(run / "systems" / f"truecaser.{role}.json")
        return {
            "strategy": self.strategy.model_dump(),
            "languages": self.languages,
            "marks": self.marks.marks,
            "training": self.training,
        }

    def view(self, lines: Sequence[str], name: TextName) -> PackedText:
        """Running text as a system would meet it in training."""
        role, view = parse_text_name(name)
        text = PackedText.from_tokens(map(tokenizer_for(self.languages[role]).tokens, lines))
        return self.truecasers[role](text).view(view, self.marks)

    def run(self, strategy: Strategy, lines: Sequence[str], store: Store) -> list[tuple[Stage, PackedText]]:
        """Each stage's output, for this pipeline's own strategy or for one of its bounds."""
        text = self.view(lines, f"source.{strategy.input}")
        outputs = []
        for stage in strategy.stages:
            # An earlier stage, above all an external tool, may have put capitals after its marks.
            truecaser = self.truecasers[parse_text_name(stage.reads)[0]]
            text = predict(self.systems[stage.slot], truecaser(text), store)
            outputs.append((stage, text))
        return outputs


def _make_task(corpus: Corpus, texts: list[tuple[str, View]], marks: MarkSet) -> Task:
    train = Pairs(*(corpus.sides[language].train.view(view, marks) for language, view in texts))
    dev = Pairs(*(corpus.sides[language].dev.view(view, marks) for language, view in texts))
    return Task(train, dev, *(language for language, _ in texts))
