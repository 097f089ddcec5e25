"""A shuffle that is the same in every version of Python, which promises that of none of its own."""

import hashlib
import random
from collections.abc import MutableSequence
from typing import Any


class StableRandom(random.Random):
    """Only `shuffle` is stable."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._seed, self._shuffles = seed, 0

    def shuffle(self, x: MutableSequence[Any]) -> None:
        """Sorts by the SHA-256 of the seed, this shuffle's number from 1, and the item."""
        self._shuffles += 1
        start = f"{self._seed} shuffle {self._shuffles}"
        x[:] = sorted(x, key=lambda item: hashlib.sha256(f"{start} {item}".encode()).digest())
