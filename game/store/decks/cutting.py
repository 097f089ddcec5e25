"""Finds the cards in a picture: all 48 on a sheet, or one on a plain ground."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ...engine import DECK

Rect = tuple[int, int, int, int]
"""Left, top, right and bottom."""
_Span = tuple[int, int]

_ASPECT, _NARROWEST, _WIDEST = 0.62, 0.5, 0.78
_GRIDS = [(columns, rows) for columns in range(2, 26) for rows in range(2, 26) if 48 <= columns * rows <= 65]
_LONGEST_SIDE = 1200
_SMALLEST_CARD = 12


class Sheet(NamedTuple):
    cells: list[Rect]
    """Row by row. Any beyond the 48 come last."""
    columns: int


class _Scan:
    """A small copy, and where it differs from the ground that its corners show."""

    def __init__(self, picture: Image.Image, longest: int, tolerance: int) -> None:
        self.step = math.ceil(max(picture.size) / longest)
        self._size = picture.size
        self.pixels = np.asarray(picture.convert("RGBa").reduce(self.step), dtype=np.int16)
        ground = np.median(self.pixels[[0, 0, -1, -1], [0, -1, 0, -1]], axis=0).astype(np.int16)
        self.filled = np.abs(self.pixels - ground).max(axis=2) > tolerance

    def bands(self, axis: int, share: float) -> list[_Span]:
        """The stretches between gutters, across for axis 0 and down for 1. Specks and captions are none."""
        edges = np.flatnonzero(np.diff(self.filled.mean(axis=axis) > share, prepend=False, append=False))
        runs = [(int(start), int(end)) for start, end in edges.reshape(-1, 2)]
        longest = max((end - start for start, end in runs), default=0)
        return [(start, end) for start, end in runs if end - start > 0.7 * longest]

    def rect(self, across: _Span, down: _Span) -> Rect:
        (left, right), (top, bottom), (w, h), step = across, down, self._size, self.step
        return left * step, top * step, min(right * step, w), min(bottom * step, h)


def find_card(picture: Image.Image) -> Rect | None:
    """Where one card lies on a plain ground, as in a photograph."""
    scan = _Scan(picture, 400, 48)
    across, down = scan.bands(0, 0.1), scan.bands(1, 0.1)
    if len(across) != 1 or len(down) != 1:
        return None
    left, top, right, bottom = rect = scan.rect(across[0], down[0])
    upright = _NARROWEST < (right - left) / (bottom - top) < _WIDEST
    return rect if upright and bottom - top > picture.height / 3 else None


def find_sheet(picture: Image.Image) -> Sheet | None:
    """Cards in a grid, with gutters or edge to edge."""
    scan = _Scan(picture, _LONGEST_SIDE, 24)
    bands = scan.bands(0, 0.02), scan.bands(1, 0.02)
    if not all(bands):
        return None
    changes = [np.abs(np.diff(scan.pixels, axis=1 - axis)).mean(axis=axis).mean(axis=1) for axis in (0, 1)]
    found = []
    for columns, rows in _GRIDS:
        across, down = _spans(bands[0], changes[0], columns), _spans(bands[1], changes[1], rows)
        if not (across and down):
            continue
        aspect = (across[0][1] - across[0][0]) / (down[0][1] - down[0][0])
        cells = [(x, y) for y in down for x in across]
        if columns == 13:  # The last column is for the back.
            cells.sort(key=lambda cell: cell[0] == across[-1])
        if len(cells) > len(DECK):
            cells = [(x, y) for x, y in cells if scan.filled[slice(*y), slice(*x)].mean() > 0.1]
        if _NARROWEST < aspect < _WIDEST and len(cells) >= len(DECK):
            gutters = (across == bands[0]) + (down == bands[1])
            rects = [scan.rect(*c) if gutters else _even_rect(scan, across, down, c) for c in cells]
            found.append((-gutters, abs(aspect - _ASPECT), Sheet(rects, 12 if columns == 13 else columns)))
    return min(found)[2] if found else None


def _spans(bands: list[_Span], change: NDArray[np.float64], count: int) -> list[_Span]:
    """So many cards along one side, if gutters or sharp lines show them there."""
    if len(bands) == count:
        return bands
    for start, end in ((0, len(change) + 1), (bands[0][0], bands[-1][1])):
        cuts, reach = np.linspace(start, end, count + 1).round().astype(int), (end - start) // count // 12
        if reach and end - start >= count * _SMALLEST_CARD:
            lines = [change[cut - 1 - reach : cut + reach].max() for cut in cuts[1:-1]]
            if np.quantile(lines, 0.2) > 2.2 * change.mean() > 0:
                return list(pairwise(map(int, cuts)))
    return []


def _even_rect(scan: _Scan, across: list[_Span], down: list[_Span], cell: tuple[_Span, _Span]) -> Rect:
    """Measured on the picture itself, or a strip of the next card would show."""
    left, top, right, bottom = scan.rect((across[0][0], across[-1][1]), (down[0][0], down[-1][1]))
    w, h = (right - left) / len(across), (bottom - top) / len(down)
    x, y = left + across.index(cell[0]) * w, top + down.index(cell[1]) * h
    return round(x), round(y), round(x + w), round(y + h)
