"""How errors reach the terminal."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from punct_lightning.errors import InputError


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Turn what the user can mend into one line and a failing exit status. Bugs keep their traceback."""
    try:
        yield
    except (InputError, OSError) as error:
        print("error:", " ".join(str(error).split()), file=sys.stderr)
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        raise SystemExit(128 + signal.SIGINT) from None
