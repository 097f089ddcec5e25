"""The panel at the foot of the title picture: the match under way, or else the tutorial."""

from functools import partial

from ....engine.cards import Cards, cards, month_of_round, of_month
from ....locale import _
from ....store.match_store import Unfinished
from ....store.settings import Settings
from ...common.cards import card_row
from ...common.navigator import Navigator
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.buttons import button
from ...core.widgets.surfaces import panel
from ...text import words
from ...text.player_names import score_line

_BOX = Box(540, 566, 500, 136)


def _draw_offer(canvas: Canvas, pictured: Cards, title: str, text: str) -> Box:
    """A panel at the foot of the artwork. Returns the room for its buttons."""
    canvas.rounded(_BOX, theme.SHEET)
    panel(canvas, _BOX, theme.ACCENT)
    picture, room = _BOX.inset(16, 14).cut_left(130, 16)
    card_row(canvas, picture.inset(0, 4), pictured)
    heading, room = room.cut_top(32)
    buttons, line = room.cut_bottom(theme.BUTTON_HEIGHT, theme.S)
    canvas.text(title, heading, theme.HEADING, theme.ACCENT)
    canvas.text(text, line)
    return buttons


def draw_invitation(canvas: Canvas, nav: Navigator, settings: Settings) -> None:
    text = _("Learn at the table, in about five minutes.")
    buttons = _draw_offer(canvas, cards("1-1 3-1 8-1"), _("New to Koi-Koi?"), text)
    decline, accept = buttons.cut_right(116, theme.S)
    button(canvas, "learn", accept, _("Teach me to play"), nav.open_tutorial, True, theme.LABEL)
    button(
        canvas,
        "no_tutorial",
        decline,
        _("No, thanks"),
        lambda: settings.change(tutorial_offered=True),
        style=theme.SMALL,
    )


def draw_continue(canvas: Canvas, nav: Navigator, unfinished: list[Unfinished]) -> None:
    """Offers the first that no other window has."""
    save, elsewhere = min(unfinished, key=lambda each: each.elsewhere)
    number = max(save.match.round, 1)
    heading = words.round_of(number, save.match.rules.rounds)
    line = _("In play in another window") if elsewhere else score_line(save)
    every, first = _draw_offer(canvas, of_month(month_of_round(number))[:3], heading, line).cut_right(
        156, theme.S
    )
    resume = None if elsewhere else partial(nav.resume, save.id)
    button(canvas, "continue", first, _("Continue"), resume, True, theme.BUTTON)
    button(canvas, "unfinished", every, _("Unfinished ({count})", count=len(unfinished)), nav.open_unfinished)
