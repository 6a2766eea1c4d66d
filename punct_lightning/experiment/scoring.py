"""Running a pipeline and its bounds on a test set, and scoring what they make."""

from collections.abc import Sequence
from typing import NamedTuple

from punct_lightning.data.held_out import HeldOutSet
from punct_lightning.evaluation.evaluator import METRICS, Evaluator
from punct_lightning.experiment.config import EvaluationSettings
from punct_lightning.experiment.pipeline import Pipeline
from punct_lightning.experiment.precision_recall import precision_recall_curve
from punct_lightning.experiment.scored_output import OwnSegments, ScoredOutput
from punct_lightning.experiment.strategy import Strategy, TextName, parse_text_name
from punct_lightning.segmentation.recording import Recording
from punct_lightning.store.store import Store
from punct_lightning.text.packed import PackedText
from punct_lightning.text.talks import group_lines


class _Scores(NamedTuple):
    metrics: Sequence[str]
    shown: tuple[str, ...]


_LINE_SCORES = {
    "punctuated": _Scores(METRICS, ("precision", "recall", "f1", "inside_f1", "ser")),
    "translated": _Scores(METRICS, ("bleu", "chrf", "ter", "meteor", "f1")),
}
_TALK_SCORES = {
    "punctuated": _Scores(("punctuation", "boundaries", "wer"), ("f1", "boundary_f1", "sentence_f1", "wer")),
    "translated": _Scores(("plain_bleu", "bleu", "chrf"), ("plain_bleu", "bleu", "chrf")),
}


class _Target(NamedTuple):
    """What an output is scored against."""

    language: str
    references: list[list[str]]
    evaluator: Evaluator


def score_lines(
    pipeline: Pipeline, held_out: HeldOutSet, settings: EvaluationSettings, store: Store
) -> list[ScoredOutput]:
    strategy = pipeline.strategy
    source = held_out.references[pipeline.languages["source"]][0]
    targets = _targets(pipeline, held_out, _texts(strategy), _LINE_SCORES, settings)
    steps = {
        each.name: pipeline.run(each, pipeline.view(source, f"source.{each.input}"), store)
        for each in strategy.with_bounds()
    }
    scored = []
    makers = {name: step for step in steps[strategy.name] for name in step.stage.files}
    for name, step in makers.items():
        language, references, evaluator = targets[name]
        bounds, systems = _rivals(strategy, name)
        lines = {
            system: _running_text((step if system == strategy.name else steps[system][-1]).output)
            for system in systems
        }
        curve = None
        if name == "punctuated":
            fitted = pipeline.systems[step.stage.slot]
            curve = precision_recall_curve(fitted, step.input, references, language, pipeline.marks, store)
        comparison, shown = evaluator.compare(lines), _LINE_SCORES[name].shown
        scored.append(
            ScoredOutput(
                name, language, references, strategy.name, bounds, lines, comparison, shown, curve=curve
            )
        )
    return scored


def score_talks(
    pipeline: Pipeline, held_out: HeldOutSet, recording: Recording, settings: EvaluationSettings, store: Store
) -> list[ScoredOutput]:
    """The segments that the stages are fed are always scored too, as `punctuated`, whoever made them."""
    strategy = pipeline.strategy
    documents = [talk for talk, lines in recording.speech.transcript.items() for _ in lines]
    texts = {"punctuated": "source.listed", **_texts(strategy)}
    targets = _targets(pipeline, held_out, texts, _TALK_SCORES, settings, documents)
    made = {each.name: _talk_outputs(pipeline, each, recording, store) for each in strategy.with_bounds()}
    is_simulated = strategy.uses_asr and recording.speech.asr is None
    tuned_on = (pipeline.segmenting and pipeline.segmenting.tuned_on) or {}
    scored = []
    for name, (language, references, evaluator) in targets.items():
        bounds, systems = _rivals(strategy, name)
        talks = {system: made[system][name] for system in systems}
        lines = {system: evaluator.resegment(talks[system]) for system in systems}
        scored.append(
            ScoredOutput(
                name,
                language,
                references,
                strategy.name,
                bounds,
                lines,
                evaluator.compare_talks(talks, lines),
                _TALK_SCORES[name].shown,
                OwnSegments(
                    talks[strategy.name], documents, is_simulated, tuned_on.get("simulated_asr", False)
                ),
            )
        )
    return scored


def _talk_outputs(
    pipeline: Pipeline, strategy: Strategy, recording: Recording, store: Store
) -> dict[str, dict[str, list[str]]]:
    """For each of the strategy's outputs, the lines of each talk."""
    text, talks = pipeline.segment(strategy, recording, store)
    names = list(recording.speech.transcript)
    outputs = {name: step.output for step in pipeline.run(strategy, text, store) for name in step.stage.files}
    return {
        name: group_lines(_running_text(output), [names[talk] for talk in talks])
        for name, output in {"punctuated": text, **outputs}.items()
    }


def _texts(strategy: Strategy) -> dict[str, TextName]:
    return {name: stage.produces for stage in strategy.stages for name in stage.files}


def _targets(
    pipeline: Pipeline,
    held_out: HeldOutSet,
    texts: dict[str, TextName],
    scores: dict[str, _Scores],
    settings: EvaluationSettings,
    documents: list[str] | None = None,
) -> dict[str, _Target]:
    """A metric that cannot handle the language says so here, before anything is trained."""
    targets = {}
    for name, text in texts.items():
        role, view = parse_text_name(text)
        language = pipeline.languages[role]
        references = held_out.references[language]
        if view == "stripped":
            references = [_running_text(pipeline.view(reference, text)) for reference in references]
        evaluator = Evaluator(
            references,
            language,
            pipeline.marks,
            scores[name].metrics,
            settings.samples,
            documents=documents,
            fold_marks=settings.fold_marks,
        )
        targets[name] = _Target(language, references, evaluator)
    return targets


def _rivals(strategy: Strategy, output: str) -> tuple[tuple[str, str] | None, list[str]]:
    """The names of the output's bounds, which only the last has, and of all systems in its table."""
    if not strategy.bounds or output != strategy.stages[-1].files[-1]:
        return None, [strategy.name]
    lower, upper = strategy.bounds.lower.name, strategy.bounds.upper.name
    return (lower, upper), [lower, strategy.name, upper]


def _running_text(text: PackedText) -> list[str]:
    return [transcript.capitalised().render() for transcript in text]
