"""The title screen's offer of the tutorial, which stays until it is taken or turned down."""

from ...engine.cards import Cards, cards
from ...locale import _
from .. import theme
from ..app import App
from ..draw.canvas import Canvas
from ..geometry import Box
from ..widgets.buttons import button
from ..widgets.surfaces import card_row, panel

_BOX = Box(540, 566, 500, 136)


def start_tutorial(app: App) -> None:
    from .tutorial import Tutorial

    app.change_settings(tutorial_offered=True)
    app.push(Tutorial(app))


def draw_offer(canvas: Canvas, pictured: Cards, title: str, text: str) -> Box:
    """A panel at the foot of the artwork. Returns the room for its buttons."""
    canvas.rounded(_BOX, theme.SHEET)
    panel(canvas, _BOX, theme.GOLD)
    picture, room = _BOX.inset(16, 14).cut_left(130, 16)
    card_row(canvas, picture.inset(0, 4), pictured)
    heading, room = room.cut_top(32)
    buttons, line = room.cut_bottom(theme.BUTTON_HEIGHT, theme.S)
    canvas.text(title, heading, theme.HEADING, theme.GOLD)
    canvas.text(text, line)
    return buttons


def draw_invitation(canvas: Canvas, app: App) -> None:
    text = _("Learn at the table, in about five minutes.")
    buttons = draw_offer(canvas, cards("1-1 3-1 8-1"), _("New to Koi-Koi?"), text)
    decline, accept = buttons.cut_right(116, theme.S)
    button(canvas, "learn", accept, _("Teach me to play"), lambda: start_tutorial(app), True, theme.LABEL)
    button(
        canvas,
        "no_tutorial",
        decline,
        _("No, thanks"),
        lambda: app.change_settings(tutorial_offered=True),
        style=theme.SMALL,
    )
