"""Controls that set a value. Each is one stop for the focus, and the left and right keys change it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from ....locale import _
from .. import theme
from ..controls import Control
from ..draw import icons
from ..draw.canvas import Canvas
from ..geometry import Box, Point
from ..theme import Type
from .buttons import focus_ring, icon_button

T = TypeVar("T")


def _stepping(
    values: Sequence[T], value: T, choose: Callable[[T], object], wrap: bool
) -> Callable[[int], None]:
    def step(by: int) -> None:
        index = values.index(value) + by if value in values else 0
        choose(values[index % len(values) if wrap else min(max(index, 0), len(values) - 1)])

    return step


def _options(
    canvas: Canvas,
    key: str,
    box: Box,
    options: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    style: Type,
) -> list[tuple[str, Box, bool, bool]]:
    """Registers a row of options, as wide as their labels need. Gives each as label, box, chosen, hovered."""
    values = list(options)
    whole = Control(key, box, partial(_stepping(values, value, choose, True), 1))
    whole.adjust = _stepping(values, value, choose, False)
    focus_ring(canvas, box, canvas.control(whole))
    needs = [
        max(canvas.text_width(label, style) + theme.L, box.w / len(values) * 0.8)
        for label in options.values()
    ]
    laid_out, x = [], box.x
    for (option, label), need in zip(options.items(), needs, strict=True):
        place = Box(x, box.y, need * box.w / sum(needs), box.h)
        look = canvas.control(Control(f"{key}:{option}", place, partial(choose, option), focusable=False))
        laid_out.append((label, place, option == value, look.hovered))
        x = place.right
    return laid_out


def segments(
    canvas: Canvas,
    key: str,
    box: Box,
    options: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    style: Type = theme.SMALL,
) -> None:
    """All the options side by side; each one's key is `key:option`."""
    canvas.rounded(box, theme.WELL, theme.HAIRLINE)
    for label, place, chosen, hovered in _options(canvas, key, box, options, value, choose, style):
        if chosen:
            canvas.rounded(place.inset(3), theme.ACCENT, theme.INK, 4)
        elif hovered:
            canvas.rounded(place.inset(3), theme.faded(theme.TEXT, 26), radius=6)
        canvas.text(label, place.inset(6, 0), style, theme.ON_ACCENT if chosen else theme.TEXT, "centre")


def tabs(
    canvas: Canvas,
    key: str,
    box: Box,
    options: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    style: Type = theme.BODY,
) -> None:
    canvas.fill(box.cut_bottom(1)[0], theme.HAIRLINE)
    for label, place, chosen, hovered in _options(canvas, key, box, options, value, choose, style):
        if chosen:
            canvas.rounded(place.inset(theme.XS, 0).cut_bottom(3)[0], theme.ACCENT, radius=1.5)
        colour = theme.ACCENT if chosen else theme.TEXT if hovered else theme.MUTED
        canvas.text(label, place.inset(theme.XS, 0), style, colour, "centre")


def switch(
    canvas: Canvas, key: str, box: Box, on: bool, choose: Callable[[bool], object], said: str = ""
) -> None:
    """At the right of the box, with On or Off, or else `said`, written beside it."""
    track = Box(box.right - 48, box.cy - 13, 48, 26)
    word = Box(track.x - 56, box.y, 48, box.h)
    control = Control(key, Box.enclosing([track, word]), partial(choose, not on), lambda by: choose(by > 0))
    look = canvas.control(control)
    edge = theme.ACCENT if on or look.hovered else theme.HAIRLINE
    canvas.rounded(track, theme.ACCENT if on else theme.WELL, edge, 13)
    knob = (track.right - 13 if on else track.x + 13, track.cy)
    canvas.icon(icons.DISC, knob, 20, theme.ON_ACCENT if on else theme.MUTED)
    said = said or (_("On") if on else _("Off"))
    canvas.text(said, word, theme.SMALL, theme.ACCENT if on else theme.MUTED, "right")
    focus_ring(canvas, track, look, 13)


def slider(
    canvas: Canvas, key: str, box: Box, value: float, choose: Callable[[float], object], steps: int = 20
) -> None:
    """From 0 to 1."""
    track = Box(box.x + 10, box.cy - 3, box.w - 20, 6)

    def set_to(share: float) -> None:
        choose(round(min(max(share, 0), 1) * steps) / steps)

    def slide(point: Point) -> None:
        set_to((point[0] - track.x) / track.w)

    look = canvas.control(Control(key, box, adjust=lambda by: set_to(value + by / steps), slide=slide))
    canvas.rounded(track, theme.WELL, theme.HAIRLINE, 3)
    canvas.rounded(track._replace(w=max(track.w * value, 6)), theme.ACCENT, radius=3)
    canvas.icon(icons.DISC, (track.x + track.w * value, track.cy), 22 if look.hovered else 19, theme.TEXT)
    focus_ring(canvas, box, look)


def stepper(
    canvas: Canvas,
    key: str,
    box: Box,
    values: Sequence[T],
    value: T,
    choose: Callable[[T], object],
    wrap: bool = False,
) -> Box:
    """◄ and ► (`key:previous`, `key:next`) at the ends. Returns the box between, for the caller to fill."""
    step = _stepping(values, value, choose, wrap)
    focus_ring(canvas, box, canvas.control(Control(key, box, adjust=step)))
    canvas.memo(Canvas.rounded, box, theme.WELL)
    left, rest = box.cut_left(box.h, theme.XS)
    right, middle = rest.cut_right(box.h, theme.XS)
    back = partial(step, -1) if wrap or value != values[0] else None
    onward = partial(step, 1) if wrap or value != values[-1] else None
    icon_button(canvas, f"{key}:previous", left, icons.LEFT, back, focusable=False)
    icon_button(canvas, f"{key}:next", right, icons.RIGHT, onward, focusable=False)
    return middle
