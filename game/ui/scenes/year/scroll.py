"""The picture scroll: a leaf for each month, with its host and its seals, and a last leaf for the ending."""

import math

from ....locale import _
from ....play.year import Month, Seal, Year
from ...common.portraits import Expression, Portrait, draw_host, prepare_host
from ...common.year_art import EDGE_WIDTH, LEAF_HEIGHT, LEAF_WIDTH, Leaves, draw_lettering, draw_stamp
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import FRAME, Box
from ...core.widgets.surfaces import ornament
from ...table.paintings import draw_painting
from ...text import words

LAST = 13
"""Leaves count from 1, as months do."""
BORDER = 14
NIGHT = (24, 24, 44)

_HOST, _SEAL = 272, 54
UNMET = (104, 88, 72)


def leaf_box(number: int, centre: float, top: float) -> Box:
    """When the leaf `centre` is in the middle of the window."""
    return Box(FRAME.cx + (number - centre - 0.5) * LEAF_WIDTH, top, LEAF_WIDTH, LEAF_HEIGHT)


def host_box(leaf: Box) -> Box:
    return Box(leaf.x + 240 - _HOST / 2, leaf.bottom - _HOST, _HOST, _HOST)


def in_sight(canvas: Canvas, centre: float, beyond: float = 0) -> range:
    reach = canvas.bounds.w / LEAF_WIDTH / 2 + 0.5 + beyond
    return range(max(math.floor(centre - reach) + 1, 1), min(math.ceil(centre + reach), LAST + 1))


class PictureScroll:
    def __init__(self, top: float) -> None:
        self.top, self.leaves = top, Leaves()

    def draw(self, canvas: Canvas, year: Year, centre: float, coloured: float) -> None:
        """The leaves after the `coloured` one are in ink alone. With a fraction, the next is on its way."""
        whole = Box.enclosing(leaf_box(number, centre, self.top) for number in (0, LAST))
        left, right = max(whole.x, canvas.bounds.x), min(whole.right, canvas.bounds.right)
        mount = Box(left, self.top - BORDER, right - left, LEAF_HEIGHT + 2 * BORDER)
        with canvas.clipped(mount):
            # The brocade moves with the scroll, so it is laid a leaf at a time.
            for number in (0, *in_sight(canvas, centre)):
                box = leaf_box(number, centre, self.top)
                canvas.material(box.inset(-1, -BORDER), "brocade")
                canvas.fill(box.inset(-1, -2), theme.INK)
                canvas.fill(box.inset(-1, 0), theme.SHEET)
        if (cover := leaf_box(0, centre, self.top)).right > canvas.bounds.x:
            canvas.memo(_draw_cover, cover)
        boxes = {number: leaf_box(number, centre, self.top) for number in in_sight(canvas, centre, 0.3)}
        ready = [number for number, box in boxes.items() if self._draw_leaf(canvas, number, box, coloured)]
        for number in ready:
            if number < LAST:
                _draw_month(canvas, boxes[number], year.months[number - 1], _colour(number, coloured))
        for number in in_sight(canvas, centre, 1):
            box = leaf_box(number, centre, self.top)
            self.leaves.prepare(canvas, f"{'leaf' if number <= coloured else 'ink'}-{number}", box)
            if number < LAST:
                prepare_host(canvas, host_box(box), _portrait(year.months[number - 1], number <= coloured))
        for end in (whole.x, whole.right):
            if canvas.bounds.x - 30 < end < canvas.bounds.right + 30:
                draw_painting(canvas, "roller", Box.around((end, mount.cy), 44, mount.h + 14))

    def _draw_leaf(self, canvas: Canvas, number: int, box: Box, coloured: float) -> bool:
        """False until it has been read."""
        colour, ready = _colour(number, coloured), False
        if colour < 1:
            ready = self.leaves.draw(canvas, f"ink-{number}", box)
        if colour > 0:
            with canvas.faded(colour):
                ready |= self.leaves.draw(canvas, f"leaf-{number}", box)
        if edge := min(_colour(number - 1, coloured), 1 - colour):
            with canvas.faded(edge):
                self.leaves.draw(canvas, f"edge-{number}", Box.around((box.x, box.cy), EDGE_WIDTH, box.h))
        return ready


def _draw_month(canvas: Canvas, leaf: Box, month: Month, colour: float) -> None:
    if colour < 1:
        draw_host(canvas, host_box(leaf), _portrait(month, False))
    if colour > 0:
        with canvas.faded(colour):
            draw_host(canvas, host_box(leaf), _portrait(month, True))
            for row, seal in enumerate(Seal):
                place = Box.around((leaf.x + 66, leaf.y + 172 + row * (_SEAL + 2)), _SEAL, _SEAL)
                draw_stamp(canvas, place, seal, seal in month.seals)


def _colour(number: int, coloured: float) -> float:
    return min(max(coloured - number + 1, 0), 1)


def _draw_cover(canvas: Canvas, leaf: Box) -> None:
    """What a scroll begins with: its title, and here also what it is for."""
    canvas.material(leaf, "paper")
    canvas.fill(leaf.cut_right(2)[0], theme.INK)
    title, rest = leaf.cut_right(400)[0].inset(theme.XL, theme.M).cut_top(124)
    draw_lettering(canvas, "year", title)
    rule, rest = rest.cut_top(theme.M, theme.S)
    ornament(canvas, rule)
    about = _("Twelve hosts keep the twelve months, each at its own table. Beat one, and the scroll goes on.")
    canvas.middle_paragraph(about, rest, theme.LABEL, align="centre")


def _portrait(month: Month, met: bool) -> Portrait:
    expression: Expression = "pleased" if len(month.seals) == len(Seal) else "calm"
    return Portrait(month.host.key, expression, False, None if met else UNMET)


def leaf_name(number: int) -> str:
    return _("The year's end") if number == LAST else words.month(number)
