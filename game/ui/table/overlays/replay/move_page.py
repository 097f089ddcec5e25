"""The side panel's page for one move: its grade, the reason, every legal move, and the luck around it."""

from collections.abc import Callable
from functools import partial

from .....cpu.review import Review
from .....locale import N_, _, pgettext
from .....play.timeline import Position
from ....core import theme
from ....core.controls import Control
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....core.layout import Column
from ....text import words
from ....text.reason_words import explanation
from ...stage import Stage
from ..coach.move_rows import deep_basis, draw_line, line_height, move_name, plus_minus
from .choice import Choice
from .grades import FAULTY, SEAL, UNCHECKED, Mark, draw_seal, luck_colour, luck_title

_DRAWN_CARD = 62
_REASON_LINES = 3
"""Kept free, so that the moves below it seldom shift when it comes."""


def section(canvas: Canvas, column: Column, title: str) -> None:
    canvas.fill(column.take(1, theme.XS), theme.HAIRLINE)
    column.paragraph(canvas, title, theme.SMALL, theme.MUTED, 2)


def draw_row(canvas: Canvas, column: Column, label: str, figure: str, colour: theme.Colour) -> None:
    """A label, which may wrap, and its figure."""
    right, left = column.take(0).cut_right(canvas.text_width(figure, theme.SMALL), theme.S)
    canvas.text(figure, right._replace(h=theme.SMALL.line), theme.SMALL, colour, "right")
    height = canvas.paragraph_height(label, left.w, theme.SMALL)
    canvas.paragraph(label, column.take(height)._replace(w=left.w), theme.SMALL)


def draw_move_page(
    canvas: Canvas,
    column: Column,
    stage: Stage,
    review: Review | None,
    position: Position,
    choice: Choice,
    pick: Callable[[str], None],
) -> None:
    if view := position.view:
        who = stage.names.say(view.seat, N_("Your move"), N_("{name} moves"))
        column.paragraph(canvas, who, theme.SMALL, theme.MUTED, 0, "centre")
        if len(view.legal) > 1:
            _draw_verdict(canvas, column, choice)
            _draw_reason(canvas, column, stage, view.seat, choice)
            _draw_lines(canvas, column, choice, pick)
        else:
            column.paragraph(canvas, _("The only move"), theme.LABEL, theme.MUTED, align="centre")
    if not position.move:
        _draw_ending(canvas, column, stage, position)
    if review:
        _draw_luck(canvas, column, stage, review, position)


def _draw_verdict(canvas: Canvas, column: Column, choice: Choice) -> None:
    if choice.subject and choice.subject != choice.played:
        column.paragraph(canvas, move_name(choice.subject), theme.LABEL, gap=0, align="centre")
    elif choice.deep:
        _draw_heading(canvas, column, Mark(N_("Deep analysis"), theme.TEXT))
    else:
        _draw_heading(canvas, column, choice.mark or Mark(N_("Not graded"), theme.MUTED))
    for text, colour in zip(_costs(choice), (theme.TEXT, theme.MUTED), strict=False):
        column.paragraph(canvas, text, theme.SMALL, colour, 0, "centre")
    column.take(theme.XS)


def _draw_heading(canvas: Canvas, column: Column, mark: Mark) -> None:
    row, indent = column.take(theme.HEADING.line), (SEAL + theme.S) * bool(mark.sign)
    width = min(indent + canvas.text_width(_(mark.title), theme.HEADING), row.w)
    seal, title = Box.around(row.centre, width, row.h).cut_left(indent)
    draw_seal(canvas, (seal.x + SEAL / 2, seal.cy), mark)
    canvas.text(_(mark.title), title, theme.HEADING, mark.colour)


def _being_checked(choice: Choice) -> bool:
    """The heading says so, and nothing under it need say it again, or give a verdict."""
    return choice.mark == UNCHECKED and choice.subject == choice.played and not choice.deep


def _costs(choice: Choice) -> list[str]:
    """What the subject gives up, and any remark on that."""
    subject, decision, digits = choice.line(choice.subject), choice.decision, choice.digits
    if not subject:
        return []
    if not choice.matters:
        return [_("The match no longer depends on this move.")]
    if subject is choice.lines[0]:
        return [_("Nothing was better.")]
    gap, graded = choice.gap(subject.move), subject.move == choice.played and not choice.deep
    faulty = decision and graded and decision.grade in FAULTY
    # Rounded first, so that the figures shown add up.
    size = round(choice.lines[0].win_chance, digits + 2) - round(subject.win_chance, digits + 2)
    if not faulty and not (gap.exceeds() and size):
        if _being_checked(choice):
            return []
        running = choice.deep and choice.deep.share_done < 1
        return [_("Too close to call so far.") if running else _("Too close to call.")]
    loss = f"−{size:.{digits}%} {plus_minus(gap.error, digits)}".strip()
    said = [_("{loss} chance to win", loss=loss)]
    if decision and faulty and 2 * gap.size < min(decision.error, 0.06):
        said.append(_("At this score, that is a lot."))
    return said


def _draw_reason(canvas: Canvas, column: Column, stage: Stage, seat: int, choice: Choice) -> None:
    if not choice.matters:
        return
    waiting = "" if _being_checked(choice) else _("Thinking…")
    text = explanation(choice.reason, stage.settings) if choice.reason else waiting
    if choice.reason and not stage.names.is_you(seat):
        text = _("To {name}: “{reason}”", name=stage.names.short_name(seat), reason=text)
    height = max(canvas.paragraph_height(text, column.w, theme.SMALL), _REASON_LINES * theme.SMALL.line)
    canvas.fill(column.take(1, theme.XS), theme.HAIRLINE)
    canvas.paragraph(text, column.take(height, 6), theme.SMALL, theme.TEXT if choice.reason else theme.FAINT)


def _draw_lines(canvas: Canvas, column: Column, choice: Choice, pick: Callable[[str], None]) -> None:
    for line in choice.lines:
        box = column.take(line_height(), 3)
        if not canvas.shows(box):
            continue
        look = canvas.control(Control(f"line:{line.move}", box, partial(pick, line.move), focusable=False))
        best, played = line is choice.lines[0] and choice.matters, line.move == choice.played
        label = pgettext("the move that was made", "Played") if played else ""
        label = _("Better") if choice.played and line.move == choice.better else label
        fill = theme.faded(theme.GOOD, 34) if best else theme.WELL if look.hovered else theme.STRIPE
        edge = theme.INK if line.move == choice.subject else theme.HAIRLINE if look.hovered else None
        canvas.rounded(box, fill, edge, line=1.5)
        canvas.memo(draw_line, box, line, choice.digits, label, theme.GOOD if best else theme.TEXT)
    if choice.deep:
        column.paragraph(canvas, deep_basis(choice.deep), theme.SMALL, theme.MUTED, 0)
    column.take(theme.XS)


def _draw_luck(canvas: Canvas, column: Column, stage: Stage, review: Review, position: Position) -> None:
    rated = [each for each in review.luck if each.round == position.round]
    for draw in (each for each in rated if each.index == position.moves):
        section(canvas, column, _("The draw that follows"))
        row = column.take(max(_DRAWN_CARD, 2 * theme.BODY.line), theme.S)
        picture, rest = row.cut_left(_DRAWN_CARD * CARD_ASPECT, theme.M)
        canvas.card(draw.card, Box.card(picture.centre, _DRAWN_CARD))
        lines = Column(Box.around(rest.centre, rest.w, 2 * theme.BODY.line))
        for text in (luck_title(draw.luck), words.signed_percent(draw.luck)):
            lines.line(canvas, text, theme.BODY, luck_colour(draw.luck))
    deals = {each.seat: each.luck for each in rated if each.index is None}
    if len(deals) == 2 and not position.moves:
        section(canvas, column, _("Luck of this deal"))
        for seat in stage.seats:
            luck = words.signed_percent(deals[seat])
            column.pair(canvas, stage.names.name(seat), luck, theme.SMALL, luck_colour(deals[seat]))


def _draw_ending(canvas: Canvas, column: Column, stage: Stage, position: Position) -> None:
    result = position.result
    column.take(theme.S)
    if not result:
        ending = _("The record ends here.") if position.round else _("No cards were dealt in this match.")
        column.paragraph(canvas, ending, theme.BODY, theme.MUTED)
    elif result.winner is None:
        column.paragraph(canvas, _("Nobody wins the round"), theme.LABEL, align="centre")
    else:
        won = stage.names.say(result.winner, N_("You win the round"), N_("{name} wins the round"))
        column.paragraph(canvas, won, theme.LABEL, gap=0, align="centre")
        column.line(canvas, words.points(result.points), theme.HEADING, theme.ACCENT, theme.S, "centre")
        for key, points in result.yaku.items():
            name = words.held_yaku(key, result.yaku, stage.board.rules, stage.settings)
            draw_row(canvas, column, name, str(points), theme.ACCENT)
        column.take(theme.S)
