"""How the hot loops are compiled, and spread over the cores."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import pairwise
from typing import Any, TypeVar

import numba
from numpy.typing import NDArray
from tqdm import tqdm

from punct_lightning.store.machine_code import Function, compiled

Item = TypeVar("Item")
Result = TypeVar("Result")

Array = NDArray[Any]
"""Of numbers or of records. Shapes and meanings are given where it is declared."""

CORES: int = numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
"""All that the process may use, unless NUMBA_NUM_THREADS says otherwise."""


def kernel(function: Function) -> Function:
    """Compile a function that allocates nothing: its caller brings the arrays to work in.

    Without Numba's runtime there is no reference counting, which would otherwise cost an atomic operation
    for each array of a NamedTuple at each call, and much of the compile time.
    """
    return compiled(function, error_model="numpy", _nrt=False)


def map_in_threads(
    function: Callable[[Item], Result], items: Sequence[Item], label: str, unit: str = "lines"
) -> list[Result]:
    """In order, with a progress bar, on a thread for each core."""
    with ThreadPoolExecutor(CORES) as pool:
        results = pool.map(function, items)
        return list(tqdm(results, label, len(items), unit=f" {unit}", delay=2, leave=False, disable=None))


def stream_in_threads(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """In order, and only a few results ahead of whoever takes them."""
    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(CORES) as pool:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * CORES:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def share_range(work: Callable[..., None], first: int, end: int, *arguments: Any) -> None:
    """Call `work(first, end, *arguments)` for a part of the range on each core."""
    parts = pairwise(first + (end - first) * part // CORES for part in range(CORES + 1))
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(lambda part: work(*part, *arguments), parts))


def gather(table: Array, indexes: Array, out: Array) -> None:
    """`out[:] = table[indexes]`. In a loop with no other work, many cache misses are served at once."""
    share_range(_gather, 0, len(indexes), table, indexes, out)


@kernel
def _gather(first: int, end: int, table: Array, indexes: Array, out: Array) -> None:
    for index in range(first, end):
        out[index] = table[indexes[index]]
