"""Finding the punctuator that a user names: a language, an exported tagger, a saved system or a run."""

import re
from pathlib import Path

from punct_lightning.api.truecased import Truecased
from punct_lightning.errors import InputError
from punct_lightning.runtime.exported import EXPORTED, SHIPPED, ExportedTagger
from punct_lightning.runtime.options import DEFAULT_LANGUAGE, Model

# OpenAI's service spells out the language of a transcript.
_LANGUAGE_NAMES = {"english": "en", "german": "de", "deutsch": "de", "dutch": "nl", "nederlands": "nl"}
# `de-AT` is a language, and `de-tuned` a folder.
_LANGUAGE = re.compile(r"[A-Za-z]+(?:[-_][A-Z]{2})?")


def language_code(name: str) -> str:
    """`de` for `DE`, `de-AT` and `German`."""
    code = re.split("[-_]", name.strip().lower())[0]
    return _LANGUAGE_NAMES.get(code, code)


def shipped_languages() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{EXPORTED.file_name}"))


def load_shipped(language: str) -> Model:
    code = language_code(language)
    if code not in shipped_languages():
        raise InputError(
            f"no model ships for the language {language!r}, only for {_listed()}; "
            "train one, and name it with --model"
        )
    return Model(ExportedTagger.load(SHIPPED / code), code)


def load_model(name: Path | str, language: str | None = None) -> Model:
    """`language` picks the abbreviations. By default it is the model's own, if that is known."""
    folder = Path(name).expanduser()
    if isinstance(name, str) and _LANGUAGE.fullmatch(name) and language_code(name) in shipped_languages():
        return load_shipped(name)
    if not folder.exists():
        raise InputError(
            f"{name}: no such folder, and no model ships for such a language, only for {_listed()}"
        )
    language = language and language_code(language)
    if (folder / EXPORTED.file_name).is_file():
        tagger = ExportedTagger.load(folder)
        language = language or tagger.language or DEFAULT_LANGUAGE
        return Model(Truecased(tagger, tagger.capitalised) if tagger.capitalised else tagger, language)
    try:
        # Imported late, because it needs more than the shipped models do.
        from punct_lightning.api.trained import load_trained

        return load_trained(folder, language)
    except ModuleNotFoundError as error:
        raise InputError(f"{folder}: opening it needs the package {error.name}, or an export of it") from None


def _listed() -> str:
    return ", ".join(shipped_languages())
