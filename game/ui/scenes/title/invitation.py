"""The title screen's invitation to a newcomer."""

from functools import partial

from ....locale import _
from ....store.settings import Settings
from ...common.navigator import Navigator
from ...core import theme
from ...core.controls import Control
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.buttons import button, button_face


def draw_invitation(canvas: Canvas, box: Box, nav: Navigator, settings: Settings) -> None:
    """It stays until it is taken or turned down. Its buttons line up with the menu's."""
    decline, accept = box.cut_top(theme.M)[1].cut_top(54)[0].cut_right(112, theme.S)
    face = button_face(
        canvas, accept, canvas.control(Control("learn", accept, nav.open_tutorial)), theme.GOLD
    )
    question, answer = face.inset(theme.M, theme.XS).cut_top(20)
    canvas.text(_("New to Koi-Koi?"), question, theme.SMALL, theme.INK, "centre")
    canvas.text(_("Teach me to play"), answer, theme.LABEL, theme.INK, "centre")
    button(canvas, "no_tutorial", decline, _("No, thanks"), partial(settings.change, tutorial_offered=True))
