"""How the hot loops are compiled, and spread over the cores."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray
from tqdm import tqdm

from punct_lightning.store.keys import code_revision

Item = TypeVar("Item")
Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])

Array = NDArray[Any]
"""Of numbers or of records. Shapes and meanings are given where it is declared."""

CORES: int = numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
"""All that the process may use, unless NUMBA_NUM_THREADS says otherwise."""

_KERNEL_OPTIONS: dict[str, Any] = {
    "cache": True,
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def kernel(function: Function) -> Function:
    """Compile a function that allocates nothing: its caller brings the arrays to work in.

    Without Numba's runtime there is no reference counting, which would otherwise cost an atomic operation
    for each array of a NamedTuple at each call, and much of the compile time.
    """
    # Numba's cache watches only a kernel's own file, but compiles in the kernels that it calls. The cache's
    # files take their name from this attribute, so a change in any imported module gives new ones.
    function.__qualname__ += f"_{code_revision(function.__module__)}"
    return cast(Function, numba.njit(function, **_KERNEL_OPTIONS))


def map_in_threads(
    function: Callable[[Item], Result], items: Sequence[Item], label: str, unit: str = "lines"
) -> list[Result]:
    """In order, with a progress bar, on a thread for each core."""
    with ThreadPoolExecutor(CORES) as pool:
        results = pool.map(function, items)
        return list(tqdm(results, label, len(items), unit=f" {unit}", delay=2, leave=False, disable=None))
