"""What only a real process shows: signals, and an install that lacks packages."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

RUN = Path(__file__).parents[1] / "formats" / "v1" / "ngram"
MAIN = "from punct_lightning.cli.main import main; main()"
WORDS = "een twee drie vier vijf"


def streaming(*arguments):
    command = [sys.executable, "-c", MAIN, "punctuate", "--model", RUN, "--lookahead", "2", *arguments]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdin.write(f"{WORDS} ".encode())
    process.stdin.flush()
    return process


def test_ctrl_c_ends_a_live_text_without_losing_its_last_words():
    with streaming() as process:
        first = process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        text = (first + process.stdout.read()).decode()
        assert (process.wait(), process.stderr.read()) == (130, b"")
    assert [word.strip(".,?!").lower() for word in text.split()] == WORDS.split()


def test_termination_leaves_no_unfinished_file(tmp_path):
    with streaming("-o", tmp_path / "out.txt") as process:
        while not any(tmp_path.iterdir()):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
        process.terminate()
        assert process.wait() == 143
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["punctuate {}", "evaluate hyp={0} ref={0} lang=nl metrics=chrf"])
def test_a_reader_that_has_had_enough_is_no_error(command):
    arguments = [word.format(RUN / "punctuated.txt") for word in command.split()]
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([sys.executable, "-c", MAIN, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (128 + signal.SIGPIPE, b"")


@pytest.mark.parametrize("line", ["train", "report a", "translate", "export a -o b"])
def test_without_the_full_install_a_command_says_so_in_one_line(line):
    command, *rest = line.split()
    absent = "hydra", "omegaconf", "pydantic", "torch", "numba", "filelock", "jinja2"
    code = f"import sys; sys.modules.update(dict.fromkeys({absent})); {MAIN}"
    result = subprocess.run([sys.executable, "-c", code, command, *rest], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith(f"error: `{command}` needs the full install")
    assert result.stderr.count("\n") == 1
