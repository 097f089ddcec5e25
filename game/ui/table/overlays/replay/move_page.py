"""The side panel's page for one move: its grade, the better move, and the luck around it."""

from .....engine import Card
from .....engine.view import KOIKOI, STOP
from .....locale import N_, _
from .....play.timeline import Position
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column
from ....text import words
from ...stage import Stage
from .grades import BEST, Grader, grade_of, luck_colour, luck_title

_NAMED_TILE = 80


def draw_move(canvas: Canvas, box: Box, move: str) -> None:
    """A card, or a tile of a card's shape for a call or a stop."""
    place = Box.card(box.centre, box.h)
    if move not in (KOIKOI, STOP):
        canvas.card(Card(move), place)
        return
    fill, ink = (theme.VERMILION, theme.TEXT) if move == KOIKOI else (theme.ACCENT, theme.INK)
    canvas.rounded(place, fill, theme.INK, 4, sheen=True)
    if box.h > _NAMED_TILE:
        name, place = place.inset(1, theme.XS).cut_bottom(18)
        canvas.text(_("Koi-Koi") if move == KOIKOI else _("Stop!"), name, theme.CAPTION, ink, "centre")
    halves = place.inset(0, place.h / 10).rows(2)
    for text, half in zip(("こい", "こい") if move == KOIKOI else "勝負", halves, strict=True):
        canvas.text(text, half, theme.Type(box.h / 4.2, True), ink, "centre")


def move_name(move: str) -> str:
    return _("Koi-Koi!") if move == KOIKOI else _("Stop!") if move == STOP else words.card(Card(move))


def section(canvas: Canvas, column: Column, title: str) -> None:
    canvas.fill(column.take(1, theme.XS), theme.HAIRLINE)
    canvas.text(title, column.take(22, 2), theme.SMALL, theme.MUTED)


def draw_move_page(canvas: Canvas, box: Box, stage: Stage, grader: Grader, position: Position) -> None:
    column = Column(box)
    if position.move and position.seat is not None:
        who = stage.names.say(position.seat, N_("Your move"), N_("{name} moves"))
        canvas.text(who, column.take(24), theme.SMALL, theme.MUTED, "centre")
        _draw_decision(canvas, column, grader, position)
    else:
        _draw_ending(canvas, column, stage, position)
    for draw in grader.luck(position.round, position.moves):
        section(canvas, column, _("The draw that follows"))
        picture, rest = column.take(58, theme.S).cut_left(36, theme.M)
        canvas.card(draw.card, Box.card(picture.centre, picture.h))
        for text, row in zip(
            (luck_title(draw.luck), words.signed_percent(draw.luck)), rest.inset(0, 6).rows(2), strict=True
        ):
            canvas.text(text, row, theme.BODY, luck_colour(draw.luck))
    if deals := grader.luck(position.round, None):
        column = Column(box.cut_bottom(29 + 2 * 22)[0])
        section(canvas, column, _("Luck of this deal"))
        for seat in stage.seats:
            figure, name = column.take(22).cut_right(64)
            canvas.text(stage.names.name(seat), name, theme.SMALL)
            luck = deals[seat].luck
            canvas.text(words.signed_percent(luck), figure, theme.BODY, luck_colour(luck), "right")


def _draw_decision(canvas: Canvas, column: Column, grader: Grader, position: Position) -> None:
    decision = grader.decision(position.round, position.moves)
    heading, note = column.take(36), column.take(theme.SMALL.line, theme.S)
    if decision:
        grade = grade_of(decision)
        canvas.text(_(grade.title), heading, theme.HEADING, grade.colour, "centre")
        cost = _("{loss} chance to win", loss=words.signed_percent(-decision.loss))
        canvas.text(_("Nothing was better.") if grade is BEST else cost, note, theme.SMALL, align="centre")
    else:
        title = _("The only move") if grader.review else _("Not graded")
        canvas.text(title, heading, theme.LABEL, theme.MUTED, "centre")
    shown = grader.options(position)
    places = column.take(22 + 88 + 26 + 2 * theme.CAPTION.line, theme.XS).columns(len(shown), theme.XS)
    for option, place in zip(shown, places, strict=True):
        above, rest = place.cut_top(20, 2)
        picture, rest = rest.cut_top(88, theme.XS)
        figure, name = rest.cut_top(22)
        canvas.text(option.label, above, theme.SMALL, option.colour, "centre")
        draw_move(canvas, picture, option.move)
        if option.win_chance is not None:
            chance = _("Wins {chance}", chance=words.percent(option.win_chance))
            canvas.text(chance, figure, theme.SMALL, option.colour, "centre")
        if len(canvas.lines(move_name(option.move), name.w, theme.CAPTION)) <= 2:
            canvas.paragraph(move_name(option.move), name, theme.CAPTION, theme.MUTED, "centre")


def _draw_ending(canvas: Canvas, column: Column, stage: Stage, position: Position) -> None:
    result = position.result
    column.take(theme.S)
    if not result:
        ending = _("The record ends here.") if position.round else _("No cards were dealt in this match.")
        column.paragraph(canvas, ending, theme.BODY, theme.MUTED)
    elif result.winner is None:
        column.paragraph(canvas, _("Nobody wins the round"), theme.LABEL)
    else:
        won = stage.names.say(result.winner, N_("You win the round"), N_("{name} wins the round"))
        canvas.text(won, column.take(28), theme.LABEL, align="centre")
        canvas.text(
            words.points(result.points), column.take(40, theme.S), theme.HEADING, theme.ACCENT, "centre"
        )
        for key, points in result.yaku.items():
            figure, name = column.take(min(24, 280 / len(result.yaku))).cut_right(24)
            canvas.text(words.yaku(key, stage.settings), name, theme.SMALL)
            canvas.text(str(points), figure, theme.SMALL, theme.ACCENT, "right")
