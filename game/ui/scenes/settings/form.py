"""The rows of a settings page. A control's key is the name of its setting."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ....cpu.hosts import Host
from ....engine.cards import Cards
from ....store.settings import Settings
from ...assets.appearance import Appearance
from ...assets.audio import Audio
from ...common.cards import card_row
from ...core import theme
from ...core.dialogs.fitted_sheet import widened
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.widgets import choices
from ...core.widgets.buttons import Press
from ...core.widgets.text_field import TextField
from ...core.window import Window
from .importer import Importer

_CONTROL_WIDTH = 340
_PICTURE = Box(0, 0, 150, 76)


@dataclass
class Form:
    settings: Settings
    window: Window
    audio: Audio
    appearance: Appearance
    importer: Importer
    name_field: TextField
    open_household: Press
    beaten_hosts: Sequence[Host]
    canvas: Canvas
    column: Column
    padding: float = 3
    """Above and below a row's words."""

    def setter(self, name: str) -> Callable[[object], None]:
        return partial(setattr, self.settings, name)

    def row(
        self, label: str, explanation: str = "", width: float = _CONTROL_WIDTH, picture: Cards = ()
    ) -> Box:
        """Returns the place for its control."""
        canvas, column, width = self.canvas, self.column, widened(width)
        indent = _PICTURE.w + theme.L if picture else 0
        room = column.w - 2 * theme.S - indent - width - theme.M
        needed, control = canvas.paragraph_height(label, room), theme.SMALL.line + theme.M
        needed += canvas.paragraph_height(explanation, room, theme.SMALL) if explanation else 0
        least = _PICTURE.h if picture else theme.BODY.line + theme.SMALL.line
        box = column.take(max(needed, least) + 2 * self.padding).inset(theme.S, 0)
        canvas.fill(box.cut_bottom(1)[0], theme.faded(theme.HAIRLINE, 44))
        if picture:
            canvas.memo(_draw_cards, _PICTURE.moved(box.x, box.cy - _PICTURE.h / 2), picture)
        canvas.memo(_draw_words, Box(box.x + indent, box.cy - needed / 2, room, needed), label, explanation)
        return Box(box.right - width, box.cy - control / 2, width, control)

    def switch(self, name: str, label: str, explanation: str = "", picture: Cards = ()) -> None:
        place = self.row(label, explanation, 110, picture)
        choices.switch(self.canvas, name, place, getattr(self.settings, name), self.setter(name))

    def segments(self, name: str, options: Mapping[Any, str], label: str, explanation: str = "") -> None:
        place = self.row(label, explanation)
        choices.segments(self.canvas, name, place, options, getattr(self.settings, name), self.setter(name))

    def slider(
        self,
        name: str,
        place: Box,
        figure: str,
        share: float,
        choose: Callable[[float], object],
        steps: int = 20,
    ) -> None:
        beside, track = place.cut_right(widened(56), theme.XS)
        choices.slider(self.canvas, name, track, share, choose, steps)
        self.canvas.text(figure, beside, theme.SMALL, theme.ACCENT, "right")


def _draw_cards(canvas: Canvas, box: Box, cards: Cards) -> None:
    card_row(canvas, box, cards, centred=True)


def _draw_words(canvas: Canvas, box: Box, label: str, explanation: str) -> None:
    column = Column(box)
    column.paragraph(canvas, label, gap=0)
    if explanation:
        column.paragraph(canvas, explanation, theme.SMALL, theme.MUTED)
