"""Settles by the pictures' colours what their order leaves open: the cards of a month look alike."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_CLEARLY = 0.1
_FLAT = 0.9


def _colours(pictures: Sequence[Image.Image]) -> NDArray[np.float64]:
    """For each picture, the share of each of 64 colours."""
    small = [np.asarray(each.resize((32, 48), Image.Resampling.NEAREST))[..., :3] // 64 for each in pictures]
    return np.array([np.bincount((each @ (16, 4, 1)).ravel(), minlength=64) for each in small]) / (32 * 48)


def back_is_at_start(ends: Sequence[Image.Image], likely: bool) -> bool:
    """Given the first four and the last four of 49. A back is unlike its neighbours, and no card is flat."""
    colours = _colours(ends)
    first, last = (np.abs(four[1:] - four[0]).sum(axis=1).min() / 2 for four in (colours[:4], colours[:3:-1]))
    if likely:
        return not (last > first + _CLEARLY and colours[0].max() < _FLAT)
    return bool(first > last + _CLEARLY and colours[-1].max() < _FLAT)


def spread_in_months(cards: Sequence[Image.Image]) -> float:
    """Less for the right order of the 48 than for a wrong one."""
    months = _colours(cards).reshape(12, 4, -1)
    return float(np.abs(months - months.mean(axis=1, keepdims=True)).sum())
