"""The ways to play people, as the panels of a folding screen."""

from collections.abc import Callable, Mapping
from functools import partial

from ....locale import N_, _
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.name_field import name_field
from ...core import theme
from ...core.controls import Control
from ...core.dialogs.fitted_sheet import control_height
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, height_of
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import button, button_face
from ...core.widgets.surfaces import sheet
from ...text import connection_words
from .pictures import ASPECT, draw_picture

WAYS = {
    "find": (N_("Find an opponent"), N_("Play a rated match with whoever comes next.")),
    "invite": (N_("Invite a friend"), N_("Send a link to a private table on your server.")),
    "join": (N_("Join a friend"), N_("Paste a link, or type an address and a code.")),
    "host": (N_("Host directly"), N_("A friend calls you, with no server in between.")),
    "pair": (N_("Two at one computer"), N_("Take turns, or teach with open hands.")),
}
_WIDTH, _TALLEST, _PADDING = 1240, 700, 7


class FriendMenu(Scene):
    def __init__(
        self, stack: SceneStack, settings: Settings, opens: Mapping[str, Callable[[], object]]
    ) -> None:
        """`opens` has an action for each of `WAYS`, and one for "server"."""
        super().__init__(stack)
        self._settings, self._opens = settings, opens
        self._name = name_field(settings)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        width = (_WIDTH - 2 * theme.XL - (len(WAYS) - 1) * theme.M) / len(WAYS) - 2 * _PADDING
        words = max(height_of(canvas, width, partial(_draw_words, canvas, way)) for way in WAYS)
        rest = 108 + words + 2 * _PADDING + theme.M + theme.L + control_height() + theme.S
        picture = min(width / ASPECT, _TALLEST - rest)
        room = sheet(canvas, _WIDTH, rest + picture, _("Play people"), self.back)
        foot, panels = room.cut_bottom(theme.S)[1].cut_bottom(control_height(), theme.L)
        first = "find" if self._settings.server else "join"
        for way, place in zip(WAYS, panels.columns(len(WAYS), theme.M), strict=True):
            look = canvas.control(Control(way, place, self._opens[way], default=way == first))
            column = Column(button_face(canvas, place, look, theme.RAISED).inset(_PADDING))
            draw_picture(canvas, column.take(picture, theme.M), way)
            _draw_words(canvas, way, column)
        name, server = foot.cut_left(foot.w * 0.4 - theme.XS, theme.XL)
        self._name.draw(canvas, _after_label(canvas, name, _("Your name")), _("No name"))
        chosen = connection_words.server(self._settings.server)
        place = _after_label(canvas, server, _("Server"))
        button(canvas, "server", place, chosen or _("None yet. Choose one…"), self._opens["server"])


def _after_label(canvas: Canvas, box: Box, label: str) -> Box:
    left, right = box.cut_left(canvas.text_width(label, theme.LABEL), theme.M)
    canvas.text(label, left, theme.LABEL)
    return right


def _draw_words(canvas: Canvas, way: str, column: Column) -> None:
    title, about = WAYS[way]
    column.line(canvas, _(title), theme.LABEL, theme.ACCENT, theme.XS, "centre")
    column.paragraph(canvas, _(about), theme.SMALL, theme.MUTED, theme.XS, "centre")
