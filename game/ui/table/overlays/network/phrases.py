"""A few fixed things to say. Only a key travels, so each reads them in their own language."""

from collections.abc import Callable
from functools import partial

from .....locale import _
from .....net.client import Client
from .....net.protocol import Phrase
from .....store.settings import Settings
from ....core import theme
from ....core.dialogs.fitted_sheet import FittedSheet, control_height
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import FRAME, Box
from ....core.layout import Column
from ....core.scene import Scene, SceneStack
from ....core.widgets.buttons import button, icon_button
from ....core.widgets.choices import switch
from ....text.connection_words import PHRASES
from ...overlay import Overlay
from ...scene import Table

_SECONDS = 5
"""For which a phrase shows. The next has to wait as long, which keeps within the server's limit."""
_SPEECH: icons.Icon = (
    tuple((x, 0.42 + (y - 0.5) * 0.76) for x, y in icons.disc(0.5)),
    ((0.24, 0.62), (0.52, 0.72), (0.12, 0.98)),
)


class Phrases(Overlay):
    def __init__(self, table: Table, client: Client) -> None:
        self._table, self._stage, self._client = table, table.stage, client
        self.said: dict[int, tuple[Phrase, float]] = {}
        """By seat, with the time."""

    def poll(self) -> None:
        client, stack, other = self._client, self._table.stack, 1 - self._client.seat
        self.said = {seat: each for seat, each in self.said.items() if client.clock() - each[1] < _SECONDS}
        for phrase in client.heard():
            if self._stage.settings.phrases_muted:
                continue
            if stack.top is self._table:
                self.said[other] = phrase, client.clock()
            else:
                stack.notify(f"{self._stage.names.name(other)}: {_(PHRASES[phrase])}")

    def _say(self, phrase: Phrase) -> None:
        self._client.say(phrase)
        self.said[self._client.seat] = phrase, self._client.clock()

    def _open(self) -> None:
        stack, stage = self._table.stack, self._stage
        stack.push(PhraseSheet(stack, stage.settings, self._say))

    def draw(self, canvas: Canvas) -> None:
        zones, client = self._stage.zones, self._client
        anchor = zones.portrait or zones.readouts[1]
        place = Box(zones.readouts[1].right - 34, anchor.bottom - 38, 34, 32)
        icon_button(
            canvas,
            "say",
            place,
            _SPEECH,
            self._open if client.connected and client.seat not in self.said else None,
        )
        for seat, (phrase, _time) in self.said.items():
            side = self._stage.side(seat)
            canvas.memo(_draw_bubble, zones.readouts[side], zones.hands[side], _(PHRASES[phrase]))


def _draw_bubble(canvas: Canvas, tally: Box, hand: Box, text: str) -> None:
    """Beside the tally, and clear of the hand."""
    width, height = canvas.text_width(text, theme.LABEL) + theme.XL, theme.LABEL.line + theme.L
    top = hand.y - height - theme.XS if hand.cy > FRAME.cy else hand.bottom + theme.XS
    box = Box(tally.right + theme.XL, top, width, height).within(FRAME)
    tip = box.x - 5, box.cy
    canvas.halo(box.moved(0, 2), (0, 0, 0, 160), 6)
    canvas.icon(icons.LEFT, tip, 30, theme.INK)
    canvas.rounded(box, theme.PAPER, theme.INK, 14, 2)
    canvas.icon(icons.LEFT, (tip[0] + 2.5, tip[1]), 24, theme.PAPER)
    canvas.text(text, box, theme.LABEL, theme.INK, "centre")


class PhraseSheet(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, settings: Settings, say: Callable[[Phrase], object]) -> None:
        super().__init__(stack)
        self._settings, self._say = settings, say
        self._sheet = FittedSheet(560, self.back)

    def _choose(self, phrase: Phrase) -> None:
        self.stack.pop()
        self._say(phrase)

    def draw(self, canvas: Canvas) -> None:
        self._sheet.draw(canvas, _("Say something"), partial(self._draw_phrases, canvas))

    def _draw_phrases(self, canvas: Canvas, column: Column) -> None:
        phrases, settings = list(PHRASES), self._settings
        column.take(theme.XS)
        for start in range(0, len(phrases), 2):
            row = phrases[start : start + 2]
            places = column.take(control_height(), theme.M).columns(len(row), theme.M)
            for phrase, place in zip(row, places, strict=True):
                button(canvas, f"say:{phrase}", place, _(PHRASES[phrase]), partial(self._choose, phrase))
        right, left = column.take(control_height(), theme.XS).cut_right(110)
        canvas.text(_("Mute the other player"), left)
        switch(canvas, "mute", right, settings.phrases_muted, lambda on: settings.change(phrases_muted=on))
