"""What a review draws on the cards: each legal move's value, the move played, and what a move would take."""

import math

from .....engine import DECK, Card
from .....locale import _, pgettext
from .....play.adviser import Line
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box, Point
from ...stage import Stage
from ...tags import draw_frame, draw_tag
from ..coach.move_rows import chance
from .choice import Choice
from .grades import FAULTY, MARKS, UNCHECKED, draw_seal

_FIGURE = theme.Type(theme.SMALLEST_TEXT, scales=False)
_DOT_SPACING = 15
_HEAD: icons.Icon = (((0.5, 0.06), (0.84, 0.8), (0.5, 0.66), (0.16, 0.8)),)
_SEALED = (UNCHECKED, *(MARKS[grade] for grade in FAULTY))


def card_box(stage: Stage, move: str | None) -> Box | None:
    """None for a call or a stop, and for a card in a hidden hand."""
    if move is None or move not in DECK or Card(move) not in stage.sprites.all:
        return None
    return stage.resting(Card(move)).box


def draw_marks(canvas: Canvas, stage: Stage, choice: Choice, pointed: str | None) -> None:
    """`pointed`: a move to show the capture of, in place of the better move's."""
    shown = choice.line(pointed or choice.better)
    colour = theme.JADE if shown and shown.move == choice.better else theme.GOLD
    if box := card_box(stage, choice.played):
        draw_frame(canvas, box, theme.PAPER)
    if box := card_box(stage, choice.better):
        draw_frame(canvas, box, theme.JADE)
    if shown:
        _draw_capture(canvas, stage, shown, colour)
    _draw_tags(canvas, stage, choice)
    for line in reversed(choice.lines) if choice.matters else ():
        if box := card_box(stage, line.move):
            fill = colour if line is shown else theme.JADE if line is choice.lines[0] else theme.PAPER
            canvas.memo(_draw_value, box, chance(line.win_chance, choice.digits), fill)
    if (box := card_box(stage, choice.played)) and choice.mark in _SEALED and not choice.deep:
        assert choice.mark
        draw_seal(canvas, (box.x + 10, box.y + 12), choice.mark)


def _draw_tags(canvas: Canvas, stage: Stage, choice: Choice) -> None:
    tags = (
        (choice.played, pgettext("the move that was made", "Played"), theme.PAPER),
        (choice.better, _("Better") if choice.played else _("Best move"), theme.JADE),
    )
    marked = [(box, label, colour) for move, label, colour in tags if (box := card_box(stage, move))]
    for (box, label, colour), (other, *_rest) in zip(marked, reversed(marked), strict=True):
        # The tags of neighbours lean apart.
        reach, apart = canvas.text_width(label, theme.SMALL) / 2 + theme.M, box.cx - other.cx
        if apart and box.y == other.y:
            box = box.moved(math.copysign(max(reach - abs(apart) / 2, 0), apart), 0)
        # Over the field's lower row, it would hide a card of the upper one.
        below = stage.zones.middle.cy < box.cy < stage.zones.middle.bottom
        draw_tag(canvas, box, label, colour, below)


def _draw_capture(canvas: Canvas, stage: Stage, line: Line, colour: theme.Colour) -> None:
    start, taken = card_box(stage, line.move), [box for card in line.takes if (box := card_box(stage, card))]
    for box in (*filter(None, [start]), *taken):
        draw_frame(canvas, box, colour)
    if start and taken:
        end = min(taken, key=lambda box: math.dist(box.centre, start.centre))
        away = math.copysign(0.5, end.cy - start.cy)
        edges = (start.cx, start.cy + away * start.h), (end.cx, end.cy - away * end.h)
        canvas.memo(_draw_trail, *edges, colour)


def _draw_trail(canvas: Canvas, start: Point, end: Point, colour: theme.Colour) -> None:
    """A dotted arrow."""
    across, down = end[0] - start[0], end[1] - start[1]
    dots = max(round(math.hypot(across, down) / _DOT_SPACING), 1)
    angle = round(math.degrees(math.atan2(across, -down)) / 3) * 3
    for ink, grow in ((theme.INK, 4), (colour, 0)):
        for dot in range(dots):
            canvas.icon(
                icons.DISC, (start[0] + across * dot / dots, start[1] + down * dot / dots), 8 + grow, ink
            )
        canvas.icon(_HEAD, end, 34 + 3 * grow, ink, angle)


def _draw_value(canvas: Canvas, card: Box, figure: str, fill: theme.Colour) -> None:
    if canvas.text_width(figure, _FIGURE) + theme.M > card.w:
        figure = figure.removesuffix("%")
    box = Box.around((card.cx, card.bottom - 13), canvas.text_width(figure, _FIGURE) + 9, 21)
    canvas.rounded(box, fill, theme.INK, 4, 1.5)
    canvas.text(figure, box, _FIGURE, theme.INK, "centre")
