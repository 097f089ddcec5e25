"""The title screen's way back to the match that is under way."""

from ...engine.cards import month_of_round, of_month
from ...locale import _
from ...store.save_file import Save
from .. import theme, words
from ..app import App
from ..draw.canvas import Canvas
from ..matches import continue_match, describe_scores
from ..widgets.buttons import button
from .title_invitation import draw_offer


def draw_kept_match(canvas: Canvas, app: App, kept: Save) -> None:
    number = max(kept.match.round, 1)
    heading = words.round_of(number, kept.match.rules.rounds)
    place = draw_offer(canvas, of_month(month_of_round(number))[:3], heading, describe_scores(kept))
    button(canvas, "continue", place, _("Continue"), lambda: continue_match(app), True, theme.BUTTON)
