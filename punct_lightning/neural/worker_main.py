"""The program of a training process, which `workers.run_workers` starts."""

import os
import signal
import sys
import threading
from pathlib import Path


def _exit_with_parent() -> None:
    """The parent holds the other end of standard input, which closes however it dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    # A terminal or a scheduler signals every process of a job. What to do about it is the parent's decision.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGUSR1, signal.SIGUSR2):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()

    from punct_lightning.neural.workers import work

    work(Path(sys.argv[1]))
