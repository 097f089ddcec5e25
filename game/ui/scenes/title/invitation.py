"""The title screen's invitation to a newcomer."""

from functools import partial

from ....locale import _
from ....store.settings import Settings
from ...common.navigator import Navigator
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.buttons import Action, button_row


def draw_invitation(canvas: Canvas, box: Box, nav: Navigator, settings: Settings) -> None:
    """It stays until it is taken or turned down."""
    actions = [
        Action("learn", _("Teach me to play"), nav.open_tutorial),
        Action("no_tutorial", _("No, thanks"), partial(settings.change, tutorial_offered=True)),
    ]
    heading, buttons = box.cut_top(36, theme.XS)
    canvas.text(_("New to Koi-Koi?"), heading, theme.BUTTON, theme.GOLD, "centre")
    button_row(canvas, buttons, actions)
