"""The side panel's page for the whole match: skill against luck, and the costliest decisions."""

from collections.abc import Callable
from functools import partial

from .....cpu.review import Decision, Review
from .....locale import N_, _
from ....core import theme
from ....core.controls import Control
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column
from ....core.widgets.buttons import button_face
from ....text import words
from ...stage import Stage
from .grades import NOTICEABLE, SLIP, grade_of, luck_colour
from .move_page import draw_move, section

_SKILL = N_("You played better"), N_("{name} played better"), N_("Evenly played")
_LUCK = N_("You were luckier"), N_("{name} was luckier"), N_("Even luck")


def draw_summary_page(
    canvas: Canvas, box: Box, stage: Stage, review: Review, go_to: Callable[[Decision], None]
) -> None:
    column = Column(box)
    skill, luck = [-seat.total_loss for seat in review.seats], [seat.luck for seat in review.seats]
    reach = max(0.1, *map(abs, skill + luck))
    _compare(canvas, column, stage, _SKILL, _("Chance given up by decisions"), skill, reach)
    canvas.fill(column.take(1, theme.XS), theme.HAIRLINE)
    _compare(canvas, column, stage, _LUCK, _("Chance from deals and draws"), luck, reach)
    section(canvas, column, _("Costliest decisions"))
    if not review.costliest:
        column.paragraph(canvas, _("No move gave anything up."), theme.SMALL)
    rows = Box(box.x, column.y, box.w, box.bottom - column.y).rows(3, 6)
    for number, (decision, row) in enumerate(zip(review.costliest, rows, strict=False), 1):
        look = canvas.control(Control(f"costly:{number}", row, partial(go_to, decision)))
        _draw_costly(canvas, button_face(canvas, row, look, theme.RAISED), stage, decision)


def _compare(
    canvas: Canvas,
    column: Column,
    stage: Stage,
    verdicts: tuple[str, str, str],
    caption: str,
    amounts: list[float],
    reach: float,
) -> None:
    """Skill and luck share one scale, `reach`, so that the bars show which decided the match."""
    lead = amounts[0] - amounts[1]
    even = abs(lead) < NOTICEABLE
    verdict = _(verdicts[2]) if even else stage.names.say(int(lead < 0), *verdicts[:2])
    canvas.text(verdict, column.take(26), theme.BODY, theme.ACCENT)
    canvas.text(caption, column.take(18, 2), theme.CAPTION, theme.MUTED)
    for seat in stage.seats:
        amount, colour = amounts[seat], luck_colour(amounts[seat])
        figure, name = column.take(22).cut_right(68)
        canvas.text(stage.names.name(seat), name, theme.SMALL)
        canvas.text(words.signed_percent(amount), figure, theme.BODY, colour, "right")
        track = column.take(6, theme.XS)
        length = max(abs(amount) / reach * track.w / 2, 1)
        canvas.rounded(track, theme.faded(theme.TEXT, 24), radius=3)
        canvas.fill(Box(track.cx - length * (amount < 0), track.y, length, track.h), colour)
        canvas.fill(Box.around(track.centre, 1, 10), theme.TEXT)
    column.take(theme.XS)


def _draw_costly(canvas: Canvas, box: Box, stage: Stage, decision: Decision) -> None:
    picture, rest = box.inset(theme.S, 5).cut_left(28, theme.S)
    draw_move(canvas, Box.around(picture.centre, picture.w, min(picture.h, 56)), decision.move)
    arrow, rest = rest.cut_right(12, 2)
    canvas.icon(icons.RIGHT, arrow.centre, 12, theme.MUTED)
    first, when = Box.around(rest.centre, rest.w, min(rest.h, 40)).rows(2)
    cost, who = first.cut_left(52, 2)
    # Even a good move's cost is a loss, and would mislead in green.
    colour = grade_of(decision).colour if decision.loss >= SLIP.least_loss else theme.MUTED
    canvas.text(words.signed_percent(-decision.loss), cost, theme.BODY, colour)
    canvas.text(stage.names.name(decision.seat), who, theme.CAPTION, align="right")
    place = _("Round {round}, move {move}", round=decision.round, move=decision.index + 1)
    canvas.text(place, when, theme.CAPTION, theme.MUTED)
