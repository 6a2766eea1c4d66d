"""Opening a punctuator that train.py saved, as a model for raw transcripts."""

from pathlib import Path
from typing import NamedTuple

from punct_lightning.api.loading import load_system
from punct_lightning.api.projected import Projected
from punct_lightning.api.truecased import Truecased
from punct_lightning.errors import InputError
from punct_lightning.formats import RESULTS
from punct_lightning.runtime.options import DEFAULT_LANGUAGE, Model
from punct_lightning.system.external import External
from punct_lightning.system.tagger import Tagger
from punct_lightning.text.truecaser import Truecaser


class SavedPunctuator(NamedTuple):
    """The language and the usual capitals are known only for a system that is part of a run."""

    folder: Path
    language: str | None = None
    capitalised: frozenset[str] = frozenset()


def find_punctuator(folder: Path) -> SavedPunctuator:
    """From a saved system, or from a run that has one punctuator."""
    if (folder / "systems").is_dir():
        found = sorted((folder / "systems").glob("model.*"))
        if not found:
            raise InputError(
                f"{folder}: this run's strategy has no punctuator; train one with strategy=punctuate"
            )
        if len(found) > 1:
            raise InputError(
                f"{folder}: this run has {len(found)} punctuators; name one of those in systems/"
            )
        (folder,) = found
    # Within a run, a system's folder is named after its group and the text that it reads.
    group, role, *_ = [*folder.absolute().name.split("."), ""]
    if group == "translator":
        raise InputError(f"{folder} is a translator; `punct-lightning translate` uses those")
    run = folder.absolute().parent.parent
    if not (truecaser := run / "systems" / f"truecaser.{role}.json").is_file():
        return SavedPunctuator(folder)
    try:
        language = RESULTS.read(run)["languages"][role]
        return SavedPunctuator(folder, language, Truecaser.load(truecaser).capitalised)
    except (KeyError, TypeError, ValueError, OSError) as error:
        raise InputError(f"{run}: the run's files are damaged ({error!r})") from None


def load_trained(folder: Path, language: str | None) -> Model:
    saved = find_punctuator(folder)
    system = load_system(saved.folder)
    if isinstance(system, External):
        raise InputError(f"{folder} holds another tool's output for one text, and cannot punctuate another")
    language = language or saved.language or DEFAULT_LANGUAGE
    tagger = system if isinstance(system, Tagger) else Projected(system)
    return Model(Truecased(tagger, saved.capitalised), language)
