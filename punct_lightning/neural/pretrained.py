"""A Hugging Face sequence-to-sequence model as the translator. Nothing is trained."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from pydantic import PositiveInt
from tqdm import tqdm

from punct_lightning.errors import InputError
from punct_lightning.formats import Format
from punct_lightning.neural.datamodule import bucket_by_length
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.hub import PretrainedModel
from punct_lightning.neural.prompts import Prompt, choose_prompt
from punct_lightning.settings import Settings
from punct_lightning.system.base import Conditions, System, Task
from punct_lightning.text.marks import SENTENCE_ENDS, MarkSet, is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.transcript import Transcript
from punct_lightning.text.truecaser import Truecaser

log = logging.getLogger(__name__)

_STATE = Format("pretrained translator", 1, "translator.json")
_TRUECASER_FILE = "truecaser.json"
# An output past this many tokens for each input token, plus the slack, is taken for a loop.
_MAX_LENGTH_RATIO = 2
_LENGTH_SLACK = 16
_SHARE_IN_FIRST_ROUND = 0.9

_Ids = tuple[int, ...]


class PretrainedDecoding(Settings):
    beam_size: PositiveInt | None
    max_input_tokens: PositiveInt
    batch_tokens: PositiveInt


class PretrainedSettings(Settings):
    name: str
    revision: str | None
    prefix: str | None
    source_code: str | None
    target_code: str | None
    decoding: PretrainedDecoding


@dataclass
class Pretrained(System[PretrainedSettings]):
    """It is saved with its weights, so a run opens again without the Hub or the model's folder."""

    kind = "pretrained"
    settings_type = PretrainedSettings
    learns = False

    settings: PretrainedSettings
    network: Any
    tokenizer: Any
    prompt: Prompt
    target_language: str
    truecaser: Truecaser | None
    """Only for a task whose target has no signs: they are then stripped, with the capitals they explain."""

    @classmethod
    def describe(cls, settings: PretrainedSettings, conditions: Conditions) -> dict[str, Any]:
        return {
            **settings.model_dump(mode="json", exclude={"name", "revision", "decoding"}),
            "model": PretrainedModel.find(settings.name, settings.revision).identity,
            **TrainerSettings.resolve(conditions.trainer).model_dump(include={"accelerator", "precision"}),
        }

    @classmethod
    def fit(cls, settings: PretrainedSettings, task: Task, conditions: Conditions, folder: Path) -> Self:
        model = PretrainedModel.find(settings.name, settings.revision)
        network, tokenizer = model.network("AutoModelForSeq2SeqLM"), model.tokenizer()
        prompt = choose_prompt(
            network.config,
            tokenizer,
            (task.source_language, task.target_language),
            settings.prefix,
            (settings.source_code, settings.target_code),
        )
        has_signs = any(map(is_sign, task.train.target.counts()))
        truecaser = None if has_signs else Truecaser.learn(task.train.target)
        return cls(settings, network, tokenizer, prompt, task.target_language, truecaser)

    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        if self.prompt.source_code:
            self.tokenizer.src_lang = self.prompt.source_code
        # The framework's text is truecased, and these models know sentences that start with a capital.
        pieces = [list(self._pieces(transcript.capitalised())) for transcript in transcripts]
        translations = self._translate(list(dict.fromkeys(chain.from_iterable(pieces))))
        lines = (" ".join(translations[piece] for piece in of_line) for of_line in pieces)
        text = PackedText.from_tokens(map(tokenizer_for(self.target_language).tokens, lines))
        return list(self.truecaser(text).view("stripped", MarkSet(())) if self.truecaser else text)

    @property
    def _positions(self) -> int:
        """The longest sequence that the model was made for."""
        declared = self.tokenizer.model_max_length
        return min(declared, getattr(self.network.config, "max_position_embeddings", declared))

    def _pieces(self, transcript: Transcript) -> Iterator[_Ids]:
        """The token ids of a line, or of its parts if it is too long. A line without words has none."""
        if not transcript.words:
            return
        limit = min(self.settings.decoding.max_input_tokens, self._positions)
        ids = self.tokenizer(self.prompt.prefix + transcript.render(), verbose=False)["input_ids"]
        if len(ids) <= limit:
            yield tuple(ids)
        elif len(transcript.words) == 1:
            raise InputError(f"the word {transcript.words[0][:40]!r} alone exceeds {limit} input tokens")
        else:
            for half in _halves(transcript):
                yield from self._pieces(half)

    def _translate(self, inputs: Sequence[_Ids]) -> dict[_Ids, str]:
        beams = self.settings.decoding.beam_size or self.network.generation_config.num_beams or 1
        end = self.tokenizer.eos_token_id
        outputs: dict[_Ids, list[int]] = {}
        # A batch lasts as long as its slowest line, and one that loops is very slow. So greedy search leaves
        # the slowest for a second round. A beam that is stopped early would give another result.
        for share_awaited in (_SHARE_IN_FIRST_ROUND, 1) if beams == 1 else (1,):
            for batch in self._batches([ids for ids in inputs if ids not in outputs], beams):
                for ids, output in zip(batch, self._generate(batch, beams, share_awaited), strict=True):
                    # Each line has its own limit, so its translation does not depend on its batch.
                    limit = self._max_output_tokens(len(ids))
                    if end in output or len(output) >= limit or share_awaited == 1:
                        outputs[ids] = output[:limit]
        if endless := sum(end not in output for output in outputs.values()):
            log.warning("%d of %d translations did not end, and were cut off", endless, len(inputs))
        return {
            ids: self.tokenizer.decode(output, skip_special_tokens=True) for ids, output in outputs.items()
        }

    def _batches(self, inputs: Sequence[_Ids], beams: int) -> Iterator[list[_Ids]]:
        lengths = np.array([len(ids) for ids in inputs], dtype=np.int64)
        order = np.argsort(lengths, kind="stable")
        batches = bucket_by_length(order, lengths, self.settings.decoding.batch_tokens // beams)
        for rows in tqdm(batches, desc=self.kind, unit=" batches", delay=2, leave=False, disable=None):
            yield [inputs[row] for row in rows]

    def _generate(self, batch: Sequence[_Ids], beams: int, share_awaited: float) -> list[list[int]]:
        """For inputs of rising length. The outputs are padded, and lack the decoder's start token."""

        def enough_have_ended(outputs: torch.Tensor, *_: Any, **__: Any) -> torch.Tensor:
            ended = (outputs[:, 1:] == self.tokenizer.eos_token_id).any(dim=1)
            return ended | (ended.sum() >= share_awaited * len(ended))

        options: dict[str, Any] = {"stopping_criteria": [enough_have_ended]} if share_awaited < 1 else {}
        if self.prompt.target_token is not None:
            options["forced_bos_token_id"] = self.prompt.target_token
        padded = self.tokenizer.pad({"input_ids": list(map(list, batch))}, return_tensors="pt")
        with torch.inference_mode():
            outputs = self.network.generate(
                **padded.to(self.network.device),
                **options,
                num_beams=beams,
                do_sample=False,
                num_return_sequences=1,
                max_length=1 + self._max_output_tokens(len(batch[-1])),
                max_new_tokens=None,
                # A forced end would hide that a translation was cut off.
                forced_eos_token_id=None,
            )
        return outputs[:, 1:].tolist()

    def _max_output_tokens(self, input_tokens: int) -> int:
        return min(_MAX_LENGTH_RATIO * input_tokens + _LENGTH_SLACK, self._positions - 1)

    def save_state(self, folder: Path) -> None:
        self.network.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        if self.truecaser:
            self.truecaser.save(folder / _TRUECASER_FILE)
        state = {"target_language": self.target_language, "strips_signs": self.truecaser is not None}
        _STATE.write(folder, {**state, "prompt": asdict(self.prompt)})

    @classmethod
    def load_state(cls, settings: PretrainedSettings, conditions: Conditions, folder: Path) -> Self:
        state = _STATE.read(folder)
        hardware = TrainerSettings.resolve(conditions.trainer)
        model = PretrainedModel(str(folder))
        # Decoding is bound by reading the weights, so they are cast once and not under autocast.
        dtype = torch.bfloat16 if hardware.precision == "bf16-mixed" else torch.float32
        # On a CPU the fused attention kernel is the slower one for a single query.
        attention = "eager" if hardware.accelerator == "cpu" else None
        network = model.network("AutoModelForSeq2SeqLM", dtype=dtype, attn_implementation=attention)
        network.to(hardware.device)
        truecaser = Truecaser.load(folder / _TRUECASER_FILE) if state["strips_signs"] else None
        prompt = Prompt(**state["prompt"])
        return cls(settings, network, model.tokenizer(), prompt, state["target_language"], truecaser)


def _halves(transcript: Transcript) -> tuple[Transcript, Transcript]:
    """Cut at the sentence end nearest the middle, or else at such a sign, or else in the middle."""
    words, gaps = transcript.words, transcript.gaps

    def unsuitability(gap: int) -> tuple[bool, bool, float]:
        return SENTENCE_ENDS.isdisjoint(gaps[gap]), not gaps[gap], abs(gap - len(words) / 2)

    cut = min(range(1, len(words)), key=unsuitability)
    return Transcript(words[:cut], gaps[: cut + 1]), Transcript(words[cut:], ((), *gaps[cut + 1 :]))
