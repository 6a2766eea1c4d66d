"""How a pretrained model is told which languages to translate. Left untold, it silently picks others."""

from dataclasses import dataclass
from typing import Any

from punct_lightning.errors import InputError

_TOLD_BY_PREFIX = frozenset({"t5", "mt5", "umt5", "longt5"})


@dataclass(frozen=True)
class Prompt:
    prefix: str
    """Goes before each input: T5's task, or the `>>deu<<` of an OPUS-MT model with several targets."""
    source_code: str | None = None
    """For the tokenizers of NLLB, M2M-100 and mBART."""
    target_token: int | None = None
    """Their outputs start with it."""


def choose_prompt(
    config: Any,
    tokenizer: Any,
    languages: tuple[str, str],
    prefix: str | None,
    codes: tuple[str | None, str | None],
) -> Prompt:
    """`languages` are the corpus's source and target. `prefix` and `codes` are what the user has set."""
    name = config.name_or_path
    if (getattr(tokenizer, "target_lang", None), getattr(tokenizer, "source_lang", None)) == languages:
        raise InputError(f"{name} translates {languages[1]} to {languages[0]}, and the corpus the other way")
    if prefix is None:
        prefix = _own_prefix(config, tokenizer, *languages)
    prefix = f"{prefix.rstrip()} " if prefix else ""
    if not hasattr(tokenizer, "src_lang"):
        if any(codes):
            raise InputError(f"{name} takes no language codes: leave out source_code and target_code")
        return Prompt(prefix)
    _, target_token = (_language_token(name, tokenizer, code) for code in codes)
    return Prompt(prefix, codes[0], target_token)


def _own_prefix(config: Any, tokenizer: Any, source: str, target: str) -> str:
    tasks = getattr(config, "task_specific_params", None) or {}
    if prefix := tasks.get(f"translation_{source}_to_{target}", {}).get("prefix"):
        return prefix
    if config.model_type in _TOLD_BY_PREFIX or len(getattr(tokenizer, "supported_language_codes", ())) > 1:
        raise InputError(
            f"{config.name_or_path} names no prefix for {source} to {target}: "
            "set translator.prefix, to '' if it needs none"
        )
    return ""


def _language_token(name: str, tokenizer: Any, code: str | None) -> int:
    if not code:
        raise InputError(
            f"{name} is multilingual: set translator.source_code and translator.target_code "
            f"to its own codes, such as {tokenizer.src_lang}"
        )
    # M2M-100 spells the token of `de` as `__de__`. The others use the code itself.
    token = getattr(tokenizer, "lang_code_to_token", {}).get(code, code)
    if token not in {*tokenizer.all_special_tokens, *tokenizer.get_added_vocab()}:
        raise InputError(f"{name} has no language code {code!r}; its codes look like {tokenizer.src_lang}")
    return tokenizer.convert_tokens_to_ids(token)
