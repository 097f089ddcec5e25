"""The side panel's pages for the match and for a round: accuracy, the worst moves, and the account."""

from collections.abc import Callable, Sequence
from functools import partial

from .....cpu.grading import Grade
from .....cpu.review import Decision, Review
from .....locale import N_, _, ngettext, pgettext
from ....core import theme
from ....core.controls import Control
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....core.layout import Column
from ....core.widgets.buttons import button_face
from ....core.widgets.surfaces import meter
from ....text import words
from ...stage import Stage
from .grades import FAULTY, IMPERFECT, MARKS, cost, luck_colour
from .move_page import draw_move, draw_row, section

_CARD = 56


def of_round(review: Review, round: int, near: int) -> tuple[Review, list[Decision]]:
    """That round's part of a review, and each side's worst decisions, the near seat's first."""
    part = review.of_round(round)
    costliest = (*part.worst_of(near), *part.worst_of(1 - near))
    return part, [each for each in costliest if each.grade in IMPERFECT]


def draw_summary_page(
    canvas: Canvas,
    column: Column,
    stage: Stage,
    review: Review,
    costliest: Sequence[Decision],
    go_to: Callable[[Decision], None],
) -> None:
    column.paragraph(canvas, _("Accuracy"), theme.SMALL, theme.MUTED, 0)
    for seat, summary in ((seat, review.seats[seat]) for seat in stage.seats):
        grades = [each.grade for each in review.decisions if each.seat == seat]
        _draw_accuracy(canvas, column, stage.names.name(seat), summary.accuracy, grades)
    section(canvas, column, _("Costliest decisions"))
    if not costliest:
        column.paragraph(canvas, _("No move gave anything up."), theme.SMALL)
    for number, decision in enumerate(costliest, 1):
        _draw_costly(canvas, column, stage, decision, f"costly:{number}", partial(go_to, decision))
    _draw_account(canvas, column, stage, review)


def _draw_accuracy(
    canvas: Canvas, column: Column, name: str, accuracy: float | None, grades: list[Grade]
) -> None:
    column.pair(canvas, name, "–" if accuracy is None else f"{accuracy:.0f}", theme.BODY, theme.ACCENT)
    meter(canvas, column.take(5, theme.XS), (accuracy or 0) / 100, theme.ACCENT, theme.faded(theme.TEXT, 22))
    blunders, mistakes = grades.count(Grade.BLUNDER), grades.count(Grade.MISTAKE)
    counts = [ngettext("{n} blunder", "{n} blunders", blunders)] * bool(blunders)
    counts += [ngettext("{n} mistake", "{n} mistakes", mistakes)] * bool(mistakes)
    if counts:
        column.paragraph(canvas, " · ".join(counts), theme.SMALL, theme.MUTED, theme.XS)


def _draw_account(canvas: Canvas, column: Column, stage: Stage, review: Review) -> None:
    """From the near seat's chance at the start to that at the end, in figures that add up as shown."""
    own, other = (review.seats[seat] for seat in stage.seats)
    near, far = (stage.names.say(seat, N_("Your moves"), N_("Moves by {name}")) for seat in stage.seats)
    parts = [
        (near, -own.total_loss),
        (far, other.total_loss),
        (pgettext("luck", "Deals"), own.deal_luck),
        (pgettext("luck", "Draws"), own.draw_luck),
    ]
    start, end = round(own.start, 3), round(own.end, 3)
    parts.append((_("Unseen cards"), end - start - sum(round(amount, 3) for _label, amount in parts)))
    section(canvas, column, stage.names.say(stage.seats[0], N_("Your chance to win"), N_("{name} to win")))
    draw_row(canvas, column, _("At the start"), words.percent(start), theme.TEXT)
    reach = max(0.1, *(abs(amount) for _label, amount in parts))
    for label, amount in parts:
        colour = luck_colour(amount)
        draw_row(canvas, column, label, words.signed_percent(round(amount, 3)), colour)
        track = column.take(4, theme.XS)
        length = max(abs(amount) / reach * track.w / 2, 1)
        canvas.fill(track, theme.faded(theme.TEXT, 22))
        canvas.fill(Box(track.cx - length * (amount < 0), track.y, length, track.h), colour)
    draw_row(canvas, column, _("At the end"), words.percent(end), theme.ACCENT)


def _draw_costly(
    canvas: Canvas, column: Column, stage: Stage, decision: Decision, key: str, press: Callable[[], None]
) -> None:
    indent = _CARD * CARD_ASPECT + theme.M
    width = column.w - indent - 6
    # Even a good move's cost is a loss, and would mislead in green.
    title, colour = MARKS[decision.grade]
    lost, colour = (_(title), colour) if decision.grade in FAULTY else (cost(decision), theme.MUTED)
    name = stage.names.name(decision.seat)
    when = _("Round {round}, move {move}", round=decision.round, move=decision.index + 1)
    beside = canvas.text_width(name + lost, theme.SMALL) + theme.S <= width
    height = theme.SMALL.line * (2 - beside) + canvas.paragraph_height(when, width, theme.SMALL)
    row = column.take(max(height, _CARD) + theme.S, 6)
    face = button_face(canvas, row, canvas.control(Control(key, row, press)), theme.RAISED)
    picture, rest = face.cut_left(indent)
    draw_move(canvas, Box.card(picture.centre, _CARD), decision.move)
    lines = Column(Box(rest.x, rest.cy - height / 2, width, height))
    if not beside:
        lines.line(canvas, name, theme.SMALL)
        lines.line(canvas, lost, theme.SMALL, colour)
    else:
        lines.pair(canvas, name, lost, theme.SMALL, colour)
    lines.paragraph(canvas, when, theme.SMALL, theme.MUTED)
