"""A table's ground, and a whole table in miniature."""

import pygame

from ....engine import Card
from ....engine.cards import cards
from ...assets.table_map import TableMap
from ...common.cards import card_row, medallion
from ...core import theme
from ...core.draw import icons, shapes
from ...core.draw.canvas import Canvas
from ...core.geometry import FRAME, Box

_FIELD = cards("1-1 6-1 3-2 8-1 10-1 2-1 9-2 7-1")
_HAND = cards("3-1 4-2 5-1 8-2 9-1 12-1")
_CAPTURES = cards("11-1 4-1 1-2 2-2"), cards("6-2 10-2 7-3 5-3")


def _swatch(table: TableMap, size: shapes.Size, radius: float) -> pygame.Surface:
    swatch = shapes.rounded(size, radius, (255, 255, 255), None, 0, False)
    shown = Box.around(FRAME.centre, FRAME.w, FRAME.w * size[1] / size[0])
    swatch.blit(table.picture(size, shown), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return swatch


def draw_swatch(canvas: Canvas, box: Box, table: TableMap) -> None:
    canvas.centred(canvas.pictures.get(_swatch, table, canvas.extent(box), 6 * canvas.scale), box.centre)


def draw_miniature(canvas: Canvas, box: Box, table: TableMap) -> None:
    """A turn in play, with everything where this map puts it."""
    zones, scale = table.zones, min(box.w / FRAME.w, box.h / FRAME.h)

    def small(zone: Box) -> Box:
        centre = box.cx + (zone.cx - FRAME.cx) * scale, box.cy + (zone.cy - FRAME.cy) * scale
        return Box.around(centre, zone.w * scale, zone.h * scale)

    draw_swatch(canvas, box, table)
    scroll = small(zones.display)
    for place, margin in (*((small(zone), 1) for zone in zones.readouts), (scroll, scroll.h / 9)):
        canvas.fill(place, theme.LACQUER)
        canvas.material(place.inset(1, margin), "paper")
    canvas.icon(icons.BLOSSOM, scroll.centre, min(scroll.w, scroll.h) / 2, theme.ACCENT)
    canvas.ornament(small(zones.lid), "lid")
    if zones.portrait:
        place = small(zones.portrait)
        medallion(canvas, Box.around(place.centre, min(place[2:]), min(place[2:])), Card("10-1"))
    for card, zone in ((None, zones.stock), *zip(_FIELD, zones.field, strict=False)):
        canvas.card(card, Box.card(small(zone).centre, small(zone).h))
    far = small(zones.hands[1])
    for index in range(len(_HAND)):
        canvas.card(None, Box.card(far.columns(len(_HAND) + 2)[index + 1].centre, far.h))
    card_row(canvas, small(zones.hands[0]), _HAND, centred=True)
    for zone, captured in zip(zones.captures, _CAPTURES, strict=True):
        card_row(canvas, small(zone).cut_bottom(small(zone).h * 0.72)[0], captured, centred=True)
