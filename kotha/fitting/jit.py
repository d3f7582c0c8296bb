"""Numba's decorator, keeping each function's own signature for the type checker."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])


def vectorised(function: Function) -> Function:
    """Compiled with leave to reorder floating-point sums."""
    return cast("Function", njit(fastmath=True)(function))
