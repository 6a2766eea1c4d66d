"""How the hot loops are compiled, and spread over the cores."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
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
