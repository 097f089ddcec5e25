"""The side panel's pages for the match and for a round: accuracy, the worst moves, and the account."""

from collections.abc import Callable, Sequence
from functools import partial

from .....cpu.grading import Grade
from .....cpu.review import Decision, Review, SeatSummary
from .....locale import N_, _, ngettext, pgettext
from .....play.grader import Grading
from .....play.timeline import Timeline
from ....core import theme
from ....core.controls import Control
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....core.layout import Column
from ....core.widgets.buttons import button_face
from ....core.widgets.surfaces import meter
from ....text import words
from ...stage import Stage
from ..coach.move_rows import draw_move
from .grades import FAULTY, MARKS, Mark, cost, draw_seal, luck_colour, mark_of
from .move_page import draw_row, section

_CARD, _SEAL = 56, 20


def draw_summary_page(
    canvas: Canvas,
    column: Column,
    stage: Stage,
    timeline: Timeline,
    grading: Grading,
    review: Review,
    costliest: Sequence[Decision],
    go_to: Callable[[Decision], None],
) -> None:
    """`review` is the grading's, or one round of it."""
    column.paragraph(canvas, _("Accuracy"), theme.SMALL, theme.MUTED, 0)
    summaries = review.seats
    for seat in stage.seats:
        faulty = (each for each in review.decisions if each.seat == seat and each.grade in FAULTY)
        marks = tuple(mark_of(grading, each) for each in faulty)
        _draw_accuracy(canvas, column, stage.names.name(seat), summaries[seat].accuracy, marks)
    section(canvas, column, _("Costliest decisions"))
    if not costliest:
        # Any fault that is not listed is the opponent's.
        if any(each.grade in FAULTY for each in review.decisions):
            none = _("None of your moves was clearly worse than the best.")
        else:
            none = _("No move was clearly worse than the best.")
        column.paragraph(canvas, none, theme.SMALL)
    for number, decision in enumerate(costliest, 1):
        mark, press = mark_of(grading, decision), partial(go_to, decision)
        turn = timeline.turn(decision.round, decision.index)
        about = _("Round {round}, move {move}", round=decision.round, move=turn)
        about = about if stage.names.is_you(decision.seat) else f"{stage.names.name(decision.seat)}\n{about}"
        _draw_costly(canvas, column, about, decision, mark, f"costly:{number}", press)
    _draw_account(canvas, column, stage, summaries)


def _draw_accuracy(
    canvas: Canvas, column: Column, name: str, accuracy: float | None, marks: Sequence[Mark]
) -> None:
    figure, place = column.take(theme.HEADING.line).cut_right(canvas.text_width("100", theme.HEADING))
    canvas.text(name, place)
    canvas.text("–" if accuracy is None else f"{accuracy:.0f}", figure, theme.HEADING, theme.ACCENT, "right")
    meter(canvas, column.take(5, 6), (accuracy or 0) / 100, theme.ACCENT, theme.faded(theme.TEXT, 22))
    counts = {grade: count for grade in FAULTY if (count := marks.count(MARKS[grade]))}
    height = max(theme.SMALL.line, _SEAL + 3)
    for grade, count in counts.items():
        seal, place = column.take(height).cut_left(_SEAL, theme.S)
        draw_seal(canvas, seal.centre, MARKS[grade], _SEAL)
        canvas.text(_counted(grade, count), place, theme.SMALL, theme.MUTED)
    column.take(theme.XS)


def _counted(grade: Grade, count: int) -> str:
    if grade is Grade.BLUNDER:
        return ngettext("{n} blunder", "{n} blunders", count)
    if grade is Grade.MISTAKE:
        return ngettext("{n} mistake", "{n} mistakes", count)
    return ngettext("{n} slip", "{n} slips", count)


def _draw_account(canvas: Canvas, column: Column, stage: Stage, summaries: Sequence[SeatSummary]) -> None:
    """From the near seat's chance at the start to that at the end, in figures that add up as shown."""
    own, other = (summaries[seat] for seat in stage.seats)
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
    draw_row(canvas, column, _("Before the deal"), words.percent(start), theme.TEXT)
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
    canvas: Canvas,
    column: Column,
    about: str,
    decision: Decision,
    mark: Mark,
    key: str,
    press: Callable[[], None],
) -> None:
    indent = _CARD * CARD_ASPECT + theme.M
    width = column.w - indent - 6
    title, lost = _(mark.title), cost(decision) * decision.checked
    beside = canvas.text_width(title + lost, theme.SMALL) + theme.S <= width
    height = theme.SMALL.line + canvas.paragraph_height(about, width, theme.SMALL)
    row = column.take(max(height, _CARD) + theme.S, 6)
    face = button_face(canvas, row, canvas.control(Control(key, row, press)), theme.RAISED)
    picture, rest = face.cut_left(indent)
    draw_move(canvas, Box.card(picture.centre, _CARD), decision.move)
    lines = Column(Box(rest.x, rest.cy - height / 2, width, height))
    heading = lines.take(theme.SMALL.line)
    canvas.text(title, heading, theme.SMALL, mark.colour)
    canvas.text(lost * beside, heading, theme.SMALL, align="right")
    lines.paragraph(canvas, about, theme.SMALL, theme.MUTED)
