"""`stopwatch.py LIMIT REPORT COMMAND...` writes a command's seconds, peak kB and exit status to REPORT.

Linux counts a parent's memory into its child's peak, so every command is started from this small process.
"""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path


def peak_of_group(group: int) -> int:
    """Processes that are killed along with their parent are missing from the usage that wait4 reports."""
    peaks = [0]
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError, IndexError):
            if os.getpgid(int(status.parent.name)) == group:
                peaks.append(int(status.read_text().partition("VmHWM:")[2].split()[0]))
    return max(peaks)


def main(limit: str, report: str, *command: str) -> None:
    peaks = []

    def stop(*_: object) -> None:
        peaks.append(peak_of_group(process))
        os.killpg(process, signal.SIGKILL)

    started = time.perf_counter()
    process = os.posix_spawnp(command[0], command, os.environ, setpgroup=0)
    for number in signal.SIGALRM, signal.SIGINT, signal.SIGTERM:
        signal.signal(number, stop)
    signal.setitimer(signal.ITIMER_REAL, float(limit))
    _, status, usage = os.wait4(process, 0)
    seconds = time.perf_counter() - started
    signal.setitimer(signal.ITIMER_REAL, 0)
    Path(report).write_text(f"{seconds} {max([usage.ru_maxrss, *peaks])} {'stopped' if peaks else status}")


if __name__ == "__main__":
    main(*sys.argv[1:])
