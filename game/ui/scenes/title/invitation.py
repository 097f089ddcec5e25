"""The title screen's invitation to a newcomer."""

from functools import partial

from ....locale import _
from ....store.settings import Settings
from ...common.navigator import Navigator
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import FRAME, Box
from ...core.layout import share
from ...core.widgets.buttons import Action, action_button
from ...core.widgets.surfaces import board


def draw_invitation(canvas: Canvas, nav: Navigator, settings: Settings) -> None:
    """It stays until it is taken or turned down."""
    actions = [
        Action("learn", _("Teach me to play"), nav.open_tutorial),
        Action("no_tutorial", _("No, thanks"), partial(settings.change, tutorial_offered=True)),
    ]
    title = _("New to Koi-Koi?")
    needs = [
        canvas.text_width(title, theme.HEADING),
        *(canvas.text_width(each.label) + theme.XL for each in actions),
    ]
    box = Box(FRAME.right, 632, min(sum(needs) + 72, 740), 68).within(FRAME.inset(theme.L, 0))
    board(canvas, box, "paper", 14)
    heading, *places = share(box.inset(theme.L, 13), needs, theme.M)
    canvas.text(title, heading, theme.HEADING, theme.ACCENT)
    for action, place in zip(actions, places, strict=True):
        action_button(canvas, place, action)
