"""The side panel's page for one move: its grade, the better move, and the luck around it."""

from .....cpu.grading import Grade
from .....cpu.review import Decision
from .....engine import Card
from .....engine.view import KOIKOI, STOP
from .....locale import N_, _
from .....play.timeline import Position
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....core.layout import Column
from ....text import words
from ...stage import Stage
from .grades import FAULTY, MARKS, Grader, cost, luck_colour, luck_title

_CARD, _DRAWN_CARD = 104, 62


def draw_move(canvas: Canvas, box: Box, move: str) -> None:
    """A card, or a tile of a card's shape for a call or a stop."""
    place = Box.card(box.centre, box.h)
    if move not in (KOIKOI, STOP):
        canvas.card(Card(move), place)
        return
    fill, ink = (theme.VERMILION, theme.ON_ACCENT) if move == KOIKOI else (theme.GOLD, theme.INK)
    canvas.rounded(place, fill, theme.INK, 4, line=1.5)
    style = theme.Type(max(box.h / 4.2, theme.SMALLEST_TEXT), serif=True, scales=False)
    halves = place.inset(0, place.h / 8).rows(2)
    for text, half in zip(("こい", "こい") if move == KOIKOI else "勝負", halves, strict=True):
        canvas.text(text, half, style, ink, "centre")


def move_name(move: str) -> str:
    return _("Koi-Koi!") if move == KOIKOI else _("Stop!") if move == STOP else words.card(Card(move))


def section(canvas: Canvas, column: Column, title: str) -> None:
    canvas.fill(column.take(1, theme.XS), theme.HAIRLINE)
    column.paragraph(canvas, title, theme.SMALL, theme.MUTED, 2)


def draw_row(canvas: Canvas, column: Column, label: str, figure: str, colour: theme.Colour) -> None:
    """A label, which may wrap, and its figure."""
    right, left = column.take(0).cut_right(canvas.text_width(figure, theme.SMALL), theme.S)
    canvas.text(figure, right._replace(h=theme.SMALL.line), theme.SMALL, colour, "right")
    height = canvas.paragraph_height(label, left.w, theme.SMALL)
    canvas.paragraph(label, column.take(height)._replace(w=left.w), theme.SMALL)


def draw_move_page(canvas: Canvas, column: Column, stage: Stage, grader: Grader, position: Position) -> None:
    if position.move and position.seat is not None:
        who = stage.names.say(position.seat, N_("Your move"), N_("{name} moves"))
        column.paragraph(canvas, who, theme.SMALL, theme.MUTED, 0, "centre")
        _draw_decision(canvas, column, grader, position)
    else:
        _draw_ending(canvas, column, stage, position)
    for draw in grader.luck(position.round, position.moves):
        section(canvas, column, _("The draw that follows"))
        row = column.take(max(_DRAWN_CARD, 2 * theme.BODY.line), theme.S)
        picture, rest = row.cut_left(_DRAWN_CARD * CARD_ASPECT, theme.M)
        canvas.card(draw.card, Box.card(picture.centre, _DRAWN_CARD))
        lines = Column(Box.around(rest.centre, rest.w, 2 * theme.BODY.line))
        for text in (luck_title(draw.luck), words.signed_percent(draw.luck)):
            lines.line(canvas, text, theme.BODY, luck_colour(draw.luck))
    if deals := grader.luck(position.round, None):
        section(canvas, column, _("Luck of this deal"))
        for seat in stage.seats:
            luck = deals[seat].luck
            column.pair(
                canvas, stage.names.name(seat), words.signed_percent(luck), theme.SMALL, luck_colour(luck)
            )


def _verdict(decision: Decision) -> str:
    if decision.grade is Grade.DECIDED:
        return _("The match no longer depends on this move.")
    if decision.grade is Grade.BEST:
        return _("Nothing was better.")
    return _("{loss} chance to win", loss=cost(decision))


def _draw_decision(canvas: Canvas, column: Column, grader: Grader, position: Position) -> None:
    if decision := grader.decision(position.round, position.moves):
        title, colour = MARKS[decision.grade]
        column.paragraph(canvas, _(title), theme.HEADING, colour, 0, "centre")
        column.paragraph(canvas, _verdict(decision), theme.SMALL, align="centre")
        if decision.grade in FAULTY and decision.error > 2 * decision.loss and decision.loss < 0.03:
            column.paragraph(
                canvas, _("At this score, that is a lot."), theme.SMALL, theme.MUTED, align="centre"
            )
    else:
        title = _("The only move") if grader.review else _("Not graded")
        column.paragraph(canvas, title, theme.LABEL, theme.MUTED, align="centre")
    shown = grader.options(position)
    columns = [Column(place) for place in column.take(0).columns(len(shown), theme.XS)]
    for option, each in zip(shown, columns, strict=True):
        colour = theme.GOOD if option.better else theme.TEXT
        each.line(canvas, option.label, theme.SMALL, colour, 2, "centre")
        draw_move(canvas, each.take(_CARD, theme.XS), option.move)
        if option.win_chance is not None:
            chance = _("Wins {chance}", chance=option.win_chance)
            each.paragraph(canvas, chance, theme.SMALL, colour, 0, "centre")
        each.paragraph(canvas, move_name(option.move), theme.SMALL, theme.MUTED, align="centre")
    column.y = max(each.y for each in columns)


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
