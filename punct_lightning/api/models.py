"""Finding the punctuator that a user names: a language, an exported tagger, a saved system or a run."""

import re
from pathlib import Path

from punct_lightning.api.truecased import Truecased
from punct_lightning.errors import InputError
from punct_lightning.runtime.exported import EXPORTED, SHIPPED, ExportedTagger
from punct_lightning.runtime.options import DEFAULT_LANGUAGE, Model

# OpenAI's service spells out the language of a transcript.
_LANGUAGE_NAMES = {"english": "en", "german": "de", "deutsch": "de", "dutch": "nl", "nederlands": "nl"}


def language_code(name: str) -> str:
    """`de` for `DE`, `de-AT` and `German`."""
    code = re.split("[-_]", name.strip().lower())[0]
    return _LANGUAGE_NAMES.get(code, code)


def shipped_languages() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{EXPORTED.file_name}"))


def load_model(name: Path | str, language: str | None = None) -> Model:
    """`language` picks the abbreviations. By default it is the model's own, if that is known."""
    language = language and language_code(language)
    if isinstance(name, str) and re.fullmatch(r"[A-Za-z]+([-_][A-Z]{2})?", name):
        code = language_code(name)
        if code in shipped_languages():
            return Model(ExportedTagger.load(SHIPPED / code), language or code)
    folder = Path(name).expanduser()
    if not folder.exists():
        shipped = ", ".join(shipped_languages())
        raise InputError(f"{name}: no such folder, and no model ships for such a language (only {shipped})")
    if (folder / EXPORTED.file_name).is_file():
        tagger, description = ExportedTagger.load(folder), EXPORTED.read(folder)
        capitalised = description.get("capitalised")
        language = language or description.get("language") or DEFAULT_LANGUAGE
        return Model(Truecased(tagger, capitalised) if capitalised else tagger, language)
    try:
        # Imported late, because it needs more than the shipped models do.
        from punct_lightning.api.trained import load_trained

        return load_trained(folder, language)
    except ModuleNotFoundError as error:
        raise InputError(f"{folder}: opening it needs the package {error.name}, or an export of it") from None
