"""Sparing a loop over large tensors the cost of getting their memory anew at each step."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

# See mallopt(3).
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _MMAP_MAX = -1, -3, -4
_NEVER, _USUAL_MMAP_MAX = 2**31 - 1, 65536
# Where glibc's own adjustment of the threshold ends, with twice as much for trimming.
_USUAL_MMAP_THRESHOLD = 32 << 20


@contextmanager
def freed_memory_kept() -> Iterator[None]:
    """glibc hands each large block back to the kernel, and faulting it in can take a fifth of a step."""
    if platform.libc_ver()[0] != "glibc":
        yield
        return
    libc = ctypes.CDLL(None)
    # Up to version 2.34 the threshold cannot be raised far enough.
    libc.mallopt(_MMAP_MAX, 0)
    libc.mallopt(_TRIM_THRESHOLD, _NEVER)
    try:
        yield
    finally:
        libc.mallopt(_MMAP_MAX, _USUAL_MMAP_MAX)
        libc.mallopt(_MMAP_THRESHOLD, _USUAL_MMAP_THRESHOLD)
        libc.mallopt(_TRIM_THRESHOLD, 2 * _USUAL_MMAP_THRESHOLD)
        libc.malloc_trim(0)
