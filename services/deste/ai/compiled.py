"""How the searches are compiled and cached.

Kernels use whole numbers alone and allocate nothing. With `NUMBA_DISABLE_JIT=1` the same source
runs as plain Python, and chooses the same moves.
"""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from deste.ai import dice

F = TypeVar("F", bound=Callable[..., Any])
Words = NDArray[np.int64]

_njit: Any = numba.njit
# Counting references to arrays would cost more than most kernels do.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _cache() -> Path:
    """Numba notices a change only in a kernel's own file, so the folder names all the sources."""
    package = Path(__file__).parents[1]
    patterns = ("ai/*.py", "games/*/bots/*.py", "games/*/rules/laws.py")
    sources = sorted(source for pattern in patterns for source in package.glob(pattern))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    return Path(
        os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("deste") / "numba", digest[:16]
    )


_CACHE = _cache()


def kernel(function: F) -> F:
    """Compiled for Python to call, and kept on disk if any place for it can be written."""
    config: Any = numba.config
    config.CACHE_DIR = str(_CACHE)
    try:
        return cast(F, _njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(F, _njit(nogil=True, **_OPTIONS)(function))


def inner(function: F) -> F:
    """Compiled for other kernels to call. Python must not: there is no wrapper for it."""
    return cast(F, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """`inner`, and inlined by LLVM, which is far quicker at it than Numba."""
    return cast(F, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


scramble = inlined(dice.scramble)
STEP, MASK = dice.STEP, dice.MASK
ZERO = cast(int, np.int64(0))
"""Numba gives each plain constant a type of its own, and compiles a callee anew for each type."""


@inlined
def roll(state: Words) -> int:
    """`Dice.roll`, with the state in an array of one word."""
    state[0] = (state[0] + STEP) & MASK
    return scramble(state[0])


@inlined
def below(state: Words, limit: int) -> int:
    return roll(state) * limit >> 32


@inlined
def copy(source: Words, target: Words) -> None:
    for at in range(len(source)):
        target[at] = source[at]


def words(*shape: int) -> Words:
    return np.zeros(shape, np.int64)
