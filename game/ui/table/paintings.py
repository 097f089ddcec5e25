"""The cut-ins' plants and brush lettering, as still pictures on the table and the title screen."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from .cut_ins.pictures import Frames, Picture, index, load

_loader = ThreadPoolExecutor(1, "paintings")
"""Its own, or a frame would wait for all the pictures of a cut-in."""


@lru_cache(maxsize=12)
def _loading(picture: Picture, scale: float) -> Frames:
    return _loader.submit(load, picture, scale)


def _fitted(name: str, box: Box, ink: theme.Colour | None) -> Picture:
    whole = Picture(name).box
    return Picture(name, round(min(box.w / whole.w, box.h / whole.h), 2), ink)


def draw_painting(
    canvas: Canvas, name: str, box: Box, ink: theme.Colour | None = None, height: float = 0.5
) -> None:
    """As large as fits the box: at its top for a `height` of 0, and at its foot for 1."""
    picture = _fitted(name, box, ink)
    centre = box.cx, box.y + picture.box.h / 2 + (box.h - picture.box.h) * height
    canvas.centred(_loading(picture, canvas.scale).result()[0], centre)


def draw_yaku_name(canvas: Canvas, key: str, box: Box) -> None:
    """In brush lettering, if that yaku has any."""
    if f"name-{key}" in index():
        draw_painting(canvas, f"name-{key}", box, theme.INK)


def hangs(month: int) -> bool:
    """Its plant comes down from above, like the willow."""
    return Picture(f"plant-{month}").box.y >= 0


def draw_month(canvas: Canvas, month: int, paper: Box) -> None:
    """Its plant and its name. The next month's are begun, so that they cost no frame."""
    for each in (month, month % 12 + 1):
        plant, rest = (paper.cut_top if hangs(each) else paper.cut_bottom)(paper.h * 0.64)
        for name, box, ink in (
            (f"plant-{each}", plant, None),
            (f"name-month-{each}", rest.inset(theme.M, theme.XS), theme.INK),
        ):
            if each == month:
                draw_painting(canvas, name, box, ink, 0.5 if ink else not hangs(each))
            else:
                _loading(_fitted(name, box, ink), canvas.scale)
