"""The rows of a settings page. A control's key is the name of its setting."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from ....engine.cards import Cards
from ....store.settings import Settings
from ...assets.appearance import Appearance
from ...assets.audio import Audio
from ...common.cards import card_row
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.widgets import choices
from ...core.widgets.text_field import TextField
from ...core.window import Window
from .importer import Importer

_CONTROL_WIDTH = 340


@dataclass
class Form:
    settings: Settings
    window: Window
    audio: Audio
    appearance: Appearance
    importer: Importer
    name_field: TextField
    canvas: Canvas
    column: Column
    row_height: float = 56

    def setter(self, name: str) -> Callable[[object], None]:
        return partial(setattr, self.settings, name)

    def row(
        self, label: str, explanation: str = "", width: float = _CONTROL_WIDTH, picture: Cards = ()
    ) -> Box:
        """Returns the place for its control."""
        box = self.column.take(self.row_height - theme.XS, theme.XS)
        self.canvas.rounded(box, theme.STRIPE)
        place, words = box.inset(theme.M + theme.XS, 0).cut_right(width, theme.M)
        if picture:
            left, words = words.cut_left(164, theme.L)
            card_row(self.canvas, left.inset(0, theme.M), picture, centred=True)
        if explanation:
            words, below = Box.around(words.centre, words.w, 42).cut_top(23)
            self.canvas.text(explanation, below, theme.CAPTION, theme.MUTED)
        self.canvas.text(label, words)
        return Box.around(place.centre, place.w, 36)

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
        beside, track = place.cut_right(56, theme.XS)
        choices.slider(self.canvas, name, track, share, choose, steps)
        self.canvas.text(figure, beside, theme.SMALL, theme.ACCENT, "right")
