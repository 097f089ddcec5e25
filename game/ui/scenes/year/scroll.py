"""The picture scroll: a leaf for each month, with its host and its seals, and a last leaf for the ending."""

import math

import pygame

from ....locale import _
from ....play.year import Month, Seal, Year
from ...common import portraits, year_art
from ...common.late_pictures import LatePictures
from ...common.portraits import Expression, Portrait
from ...common.year_art import EDGE_WIDTH, LEAF_HEIGHT, LEAF_WIDTH, draw_lettering, draw_stamp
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

_HOST, _SEAL, _SEALS_AT = 272, 54, 66
_WASH, _WASH_STEPS = 180, 12
"""The width of the soft edge with which colour spreads."""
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
        self.top, self._leaves = top, LatePictures(14)
        self.loading = False
        """A leaf that should be in sight is still being read."""
        self._shown: float | None = None

    def _ready_centre(self, canvas: Canvas, year: Year, centre: float, coloured: float) -> float:
        """Until the leaves about that centre are read, the scroll stays where it was."""
        leaves = [self._leaf(canvas, year, number, int(coloured)) for number in in_sight(canvas, centre)]
        self.loading = not all(leaves)
        self._shown = self._shown if self.loading and self._shown is not None else centre
        return self._shown

    def draw(self, canvas: Canvas, year: Year, centre: float, coloured: float) -> float:
        """Returns the centre that it shows.

        The leaves after the `coloured` one are in ink alone. With a fraction, the next is on its way.
        """
        centre = self._ready_centre(canvas, year, centre, coloured)
        whole = Box.enclosing(leaf_box(number, centre, self.top) for number in (0, LAST))
        left, right = max(whole.x, canvas.bounds.x), min(whole.right, canvas.bounds.right)
        mount = Box(left, self.top - BORDER, right - left, LEAF_HEIGHT + 2 * BORDER)
        with canvas.clipped(mount):
            # The brocade moves with the scroll, so it is laid a leaf at a time.
            for number in (0, *in_sight(canvas, centre)):
                canvas.material(leaf_box(number, centre, self.top).inset(-1, -BORDER), "brocade")
        canvas.fill(mount.inset(0, BORDER - 2), theme.INK)
        canvas.fill(mount.inset(0, BORDER), theme.SHEET)
        if (cover := leaf_box(0, centre, self.top)).right > canvas.bounds.x:
            canvas.memo(_draw_cover, cover)
        # The colour reaches as far as the edges on both sides of its leaf.
        done, share = int(coloured), (coloured % 1) ** 2
        start = leaf_box(done + 1, centre, self.top).x - EDGE_WIDTH / 2
        front = start + share * (LEAF_WIDTH + EDGE_WIDTH + _WASH)
        for number in in_sight(canvas, centre, 1):
            box = leaf_box(number, centre, self.top)
            before, after = (self._leaf(canvas, year, number, each) for each in (done, math.ceil(coloured)))
            if before and box.overlaps(canvas.bounds):
                canvas.blit(before, *canvas.pixel(box[:2]))
                if after and after is not before:
                    _draw_washed(canvas, after, box, front)
                reached = number <= done or (number == done + 1 and front - _WASH / 2 > box.x + _SEALS_AT)
                if reached and number < LAST:
                    canvas.memo(_draw_seals, box, year.months[number - 1].seals)
        for end in (whole.x, whole.right):
            if canvas.bounds.x - 30 < end < canvas.bounds.right + 30:
                draw_painting(canvas, "roller", Box.around((end, mount.cy), 44, mount.h + 14))
        return centre

    def _leaf(self, canvas: Canvas, year: Year, number: int, coloured: int) -> pygame.Surface | None:
        host = _portrait(year.months[number - 1], number <= coloured) if number < LAST else None
        near = min(max(coloured, number - 2), number + 1)
        return self._leaves.get(canvas, _painted_leaf, number, near, host, canvas.scale)


def _painted_leaf(number: int, coloured: int, host: Portrait | None, scale: float) -> pygame.Surface:
    """With its host, and its half of the edge where the colour ends."""
    w, h = round(LEAF_WIDTH * scale), round(LEAF_HEIGHT * scale)
    # A pixel too wide, so that no seam opens between two.
    leaf = year_art.load(f"{'leaf' if number <= coloured else 'ink'}-{number}", (w + 1, h))
    if coloured in (number - 1, number) and 0 < coloured < LAST:
        edge = year_art.load(f"edge-{coloured + 1}", (round(EDGE_WIDTH * scale), h))
        leaf.blit(edge, edge.get_rect(centerx=w * (coloured == number)))
    if host:
        figure = portraits.load(host, round(_HOST * scale))
        leaf.blit(figure, figure.get_rect(midbottom=(w // 2, h)))
    return leaf


def _draw_washed(canvas: Canvas, picture: pygame.Surface, leaf: Box, front: float) -> None:
    """Solid at the left, and thinning out towards the `front`."""
    (x, y), step = canvas.pixel(leaf[:2]), canvas.pixels(_WASH / _WASH_STEPS)
    whole, end = picture.get_rect(topleft=(x, y)), canvas.pixel((front, 0))[0]
    for index in range(1, _WASH_STEPS + 1):
        left = end - index * step if index < _WASH_STEPS else x
        if strip := whole.clip(left, y, max(end - (index - 1) * step - left, 0), whole.h):
            canvas.frame.append((picture, strip, (x, y, 255 * index // _WASH_STEPS)))


def _draw_seals(canvas: Canvas, leaf: Box, seals: frozenset[Seal]) -> None:
    for row, seal in enumerate(Seal):
        place = Box.around((leaf.x + _SEALS_AT, leaf.y + 172 + row * (_SEAL + 2)), _SEAL, _SEAL)
        draw_stamp(canvas, place, seal, seal in seals)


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
