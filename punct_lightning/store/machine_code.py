"""Compiling hot loops with Numba once, and loading them quickly ever after."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

from punct_lightning.store.keys import code_revision

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function, **options: Any) -> Function:
    """`numba.njit`, with a cache that follows the module's imports."""
    # Numba's cache watches only a function's own file, but compiles in the functions that it calls. The
    # cache's files take their name from this attribute, so a change in any imported module gives new ones.
    function.__qualname__ += f"_{code_revision(function.__module__)}"
    options |= {"nogil": True, "no_cfunc_wrapper": True}
    dispatcher: Any = numba.njit(function, **options)
    dispatcher._cache = _CacheWithoutCompiler(function, needs_runtime=options.get("_nrt", True))
    return cast(Function, dispatcher)


class _CacheWithoutCompiler(FunctionCache):
    """Numba's own sets up the whole compiler before it looks, which takes half a second and 60 MB.

    Machine code needs at most the runtime, and the compiler sets itself up when the cache has none.
    """

    def __init__(self, function: Callable[..., Any], needs_runtime: bool) -> None:
        super().__init__(function)
        self._needs_runtime = needs_runtime

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        if self._needs_runtime:
            rtsys.initialize(target_context)
        return self._load_overload(sig, target_context)
