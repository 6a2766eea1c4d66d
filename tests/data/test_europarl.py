import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from punct_lightning.data.europarl import Europarl
from punct_lightning.errors import InputError
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_columns


def archive_of(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


# Every sentence occurs twice, some Dutch lines are empty, and U+2028 must not end a line.
FILES = {
    "europarl-v7.nl-en.nl": "".join(f"zin\u2028{n % 100}\n" if n % 17 else "\n" for n in range(200)),
    "europarl-v7.nl-en.en": "".join(f"sentence {n % 100}\n" for n in range(200)),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.send_response(200 if self.path == "/nl-en.tgz" else 404)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.end_headers()
        self.wfile.write(self.server.body[: self.server.cut])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.cut, server.requests = archive_of(FILES), None, []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def locate(server, tmp_path, **changes):
    settings = {
        "source": "nl",
        "target": "en",
        "marks": ".",
        "max_words": None,
        "dev_size": 10,
        "test_size": 20,
    }
    source = Europarl(url=f"http://127.0.0.1:{server.server_port}", **settings | changes)
    return source.locate(Store(tmp_path / "store"))


def test_sets_are_aligned_and_disjoint_and_the_download_is_cached(server, tmp_path):
    folder = locate(server, tmp_path)
    sets = [
        read_columns([folder.text(split, "nl"), folder.text(split, "en")])
        for split in ("train", "dev", "test")
    ]
    assert [len(dutch) for dutch, _ in sets] == [140, 10, 20]
    for dutch, english in sets:
        assert all(a.split()[1] == b.split()[1] for a, b in zip(dutch, english, strict=True) if a)
    train, dev, test = (set(english) for _, english in sets)
    assert len(train | dev | test) == len(train) + len(dev) + len(test) == 100
    assert locate(server, tmp_path, source="en", target="nl") == folder
    assert locate(server, tmp_path, dev_size=5) != folder
    assert server.requests == ["/nl-en.tgz"]


@pytest.mark.parametrize("size", [1, 30, 1000])
def test_train_size_keeps_the_first_pairs_and_moves_no_held_out_set(server, tmp_path, size):
    whole, part = locate(server, tmp_path), locate(server, tmp_path, train_size=size)
    for split, kept in (("train", size), ("dev", None), ("test", None)):
        before, after = (
            read_columns([each.text(split, "nl"), each.text(split, "en")]) for each in (whole, part)
        )
        assert [list(column) for column in after] == [list(column[:kept]) for column in before]
    assert server.requests == ["/nl-en.tgz"]


@pytest.mark.parametrize("cut", [0, 300, -3])
def test_an_interrupted_download_is_not_taken_for_a_whole_one(server, tmp_path, cut):
    server.cut = cut
    with pytest.raises(InputError, match="broke off"):
        locate(server, tmp_path)
    server.cut = None
    assert len(read_columns([locate(server, tmp_path).text("train", "en")])[0]) == 140


def test_only_the_two_texts_are_unpacked(server, tmp_path):
    server.body = archive_of({"../../../stray": "x", f"{tmp_path}/stray": "x", **FILES})
    locate(server, tmp_path)
    assert not list(tmp_path.rglob("stray"))


def test_a_pair_that_does_not_exist_is_one_clear_error(server, tmp_path):
    with pytest.raises(InputError, match=r"xx-en\.tgz: cannot be downloaded.*404"):
        locate(server, tmp_path, source="xx")
    with pytest.raises(InputError, match="with English"):
        locate(server, tmp_path, target="de")
