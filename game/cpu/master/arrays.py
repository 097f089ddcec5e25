"""Array helpers. Training runs the position code on JAX's arrays, so that code changes no array in place."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def library(array: Array) -> Any:
    """The array's library: numpy or jax.numpy."""
    return array.__array_namespace__()


def rows(table: Array, index: Array) -> Array:
    found: Array = library(index).take(table, index, axis=0, mode="clip")
    return found


def from_each(table: Array, column: Array) -> Array:
    """One entry of each row."""
    found: Array = table[library(column).arange(len(column)), column]
    return found


def where(condition: Array, yes: Array | float, no: Array | float) -> Array:
    chosen: Array = library(condition).where(condition, yes, no)
    return chosen


def parts(index: Array, most: int) -> list[Array]:
    """Runs of about equal length, none longer than `most`."""
    return np.array_split(index, -(-len(index) // max(most, 1))) if len(index) else []
