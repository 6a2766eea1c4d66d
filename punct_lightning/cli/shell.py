"""What the commands share: where the configs are, and how errors reach the terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from punct_lightning.errors import InputError

_PACKAGE_DIR = Path(__file__).resolve().parents[1]
# A wheel carries conf/ inside the package; a checkout has it at the top.
CONF_DIR = _PACKAGE_DIR / "conf" if (_PACKAGE_DIR / "conf").is_dir() else _PACKAGE_DIR.parent / "conf"


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Turn what the user can mend into one line and a failing exit status. Bugs keep their traceback."""
    try:
        yield
    except (InputError, OSError) as error:
        print("error:", " ".join(str(error).split()), file=sys.stderr)
        raise SystemExit(1) from None
