"""Europarl v7: downloading a language pair and cutting it into disjoint sets."""

import gzip
import random
import shutil
import tarfile
import zlib
from contextlib import ExitStack
from functools import partial
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from urllib.error import URLError
from urllib.request import urlopen

from pydantic import PositiveInt
from tqdm import tqdm

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.sources import CorpusSource
from punct_lightning.errors import InputError
from punct_lightning.store.keys import code_revision
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_rows

_TIMEOUT_SECONDS = 60


class Europarl(CorpusSource):
    url: str
    dev_size: PositiveInt
    test_size: PositiveInt
    train_size: PositiveInt | None = None
    """Keep only this many training pairs, from the start."""

    def locate(self, store: Store) -> CorpusFolder:
        others = set(self.languages) - {"en"}
        if len(others) != 1:
            raise InputError(
                "data=europarl pairs one language with English, as in data.source=nl data.target=en"
            )
        languages = [others.pop(), "en"]
        url = f"{self.url.rstrip('/')}/{'-'.join(languages)}.tgz"

        def make_sets(folder: Path) -> None:
            download = store.get("downloads", {"url": url}, partial(_download, url, languages))
            _split([download / f"all.{language}" for language in languages], folder, **sizes)

        sizes = self.model_dump(include={"dev_size", "test_size", "train_size"})
        return CorpusFolder(
            store.get("splits", {"url": url, **sizes, "code": code_revision(__name__)}, make_sets)
        )


def _download(url: str, languages: list[str], folder: Path) -> None:
    """Unpack while downloading. Only the two expected files are written, under names chosen here."""
    wanted = {f"europarl-v7.{'-'.join(languages)}.{language}": f"all.{language}" for language in languages}
    try:
        with (
            urlopen(url, timeout=_TIMEOUT_SECONDS) as response,
            tqdm.wrapattr(
                response, "read", total=int(response.headers.get("Content-Length", 0)), desc=url
            ) as counted,
            gzip.open(counted) as unzipped,  # type: ignore[call-overload]
            tarfile.open(fileobj=unzipped, mode="r|") as archive,
        ):
            for member in archive:
                name = PurePosixPath(member.name).name
                if name in wanted and member.isfile() and (content := archive.extractfile(member)):
                    with (folder / wanted.pop(name)).open("wb") as file:
                        shutil.copyfileobj(content, file)
            # gzip checks its length and checksum only at the very end.
            while unzipped.read(1 << 20):
                pass
    except (URLError, ValueError) as error:
        raise InputError(f"{url}: cannot be downloaded ({error})") from None
    except (
        ConnectionError,
        EOFError,
        HTTPException,
        TimeoutError,
        gzip.BadGzipFile,
        tarfile.TarError,
        zlib.error,
    ) as error:
        raise InputError(f"{url}: the download broke off or is damaged ({error}); try again") from None
    if wanted:
        raise InputError(f"{url}: the archive holds no {next(iter(wanted))}")


def _split(files: list[Path], folder: Path, dev_size: int, test_size: int, train_size: int | None) -> None:
    """Hold out pairs drawn at random, and keep each of their sentences out of the other sets."""
    candidates = [number for number, row in enumerate(read_rows(files)) if all(row)]
    # The sets must not move with the run's seed, or runs could not be compared.
    random.Random(0).shuffle(candidates)
    needed = dev_size + test_size
    # Parliament repeats itself, so draw extra pairs to replace those that share a sentence.
    ranks = {number: rank for rank, number in enumerate(candidates[: 4 * needed])}
    drawn = sorted(
        (ranks[number], number, row) for number, row in enumerate(read_rows(files)) if number in ranks
    )
    held_out: dict[int, str] = {}
    sentences: set[str] = set()
    for _, number, row in drawn:
        if len(held_out) < needed and sentences.isdisjoint(map(str.casefold, row)):
            held_out[number] = "test" if len(held_out) < test_size else "dev"
            sentences.update(map(str.casefold, row))
    if len(held_out) < needed or len(candidates) == needed:
        raise InputError(f"{files[0]}: too few distinct lines for {dev_size} dev and {test_size} test pairs")

    with ExitStack() as stack:
        outputs = {
            split: [stack.enter_context((folder / f"{split}{file.suffix}").open("wb")) for file in files]
            for split in ("train", "dev", "test")
        }
        in_training = 0
        for number, row in enumerate(read_rows(files)):
            if number in held_out or (
                in_training != train_size and sentences.isdisjoint(map(str.casefold, row))
            ):
                in_training += number not in held_out
                for output, line in zip(outputs[held_out.get(number, "train")], row, strict=True):
                    output.write(f"{line}\n".encode())
