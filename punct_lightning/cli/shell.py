"""How output and errors reach the terminal."""

import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from punct_lightning.errors import InputError


def print_in_utf8() -> None:
    """Redirected output is UTF-8 like the input, whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


@contextmanager
def quiet_if_unread() -> Iterator[None]:
    """For writing to standard output, whose reader, such as `head`, may have had enough."""
    try:
        yield
    except BrokenPipeError:
        # Python must not try to flush at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(128 + signal.SIGPIPE) from None


@contextmanager
def orderly_termination() -> Iterator[None]:
    """Let SIGTERM unwind the stack, so that workers are stopped and dashboards are told."""
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """Modules and parsed files are many objects and no garbage, which Python would search again and again."""
    previous = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*previous)


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Turn what the user can mend into one line and a failing exit status. Bugs keep their traceback."""
    try:
        yield
    except (InputError, OSError) as error:
        message = str(error)
        if isinstance(error, OSError) and error.filename:
            message = f"{error.filename}: {error.strerror}"
        # With standard error closed, print would put it among the results.
        if sys.stderr:
            print("error:", " ".join(message.split()), file=sys.stderr)
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        raise SystemExit(128 + signal.SIGINT) from None
