"""How the cards' zones give way to the side panel, the open lid, a host and a review's graph."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from ..assets.zones import Zones
from ..core import theme
from ..core.geometry import CARD_ASPECT, Box

_SMALLEST_CARD = 125
"""A hand or field card that is larger shrinks no further than this."""
_LOWEST_DISPLAY = 262
_CHOICE_WIDTH, _LOWEST_CHOICE = 960, 140


def _moved(zones: Zones, row: Callable[[Box], Box], place: Callable[[Box], Box]) -> Zones:
    return replace(
        zones,
        hands=(row(zones.hands[0]), row(zones.hands[1])),
        captures=(row(zones.captures[0]), row(zones.captures[1])),
        field=tuple(map(place, zones.field)),
        stock=place(zones.stock),
    )


@lru_cache(maxsize=2)
def under_host(zones: Zones, text_size: int, take_backs: bool) -> Zones:
    """The display gives the host room, if the portrait, the far tally and it stand in a column."""
    portrait, (near, far), display = zones.portrait, zones.readouts, zones.display
    if not portrait or not (
        0 < far.y - portrait.cy < portrait.h
        and 0 < display.y - far.cy < far.h
        and all(box.x < portrait.cx < box.right for box in (far, display))
    ):
        return zones
    # Larger text needs more of the display, and so does a button for taking back.
    given = min(max(display.h - _LOWEST_DISPLAY - (text_size - 100) * 0.4 - 22 * take_backs, 0), 70)
    side = min(far.y + given - portrait.y + 2, far.w)
    return replace(
        zones,
        portrait=Box(far.cx - side / 2, far.y + given + 1 - side, side, side),
        readouts=(near, far.moved(0, given)),
        display=display.cut_top(given)[1],
    )


@lru_cache(maxsize=2)
def beside_panel(zones: Zones, places: frozenset[int]) -> Zones:
    """Rows end at the side panel. The field closes up only if the panel would cover one of those places."""
    panel, middle = zones.side_panel.inset(-theme.S, 0), zones.middle

    def row(box: Box) -> Box:
        if not box.overlaps(panel):
            return box
        width = max(panel.x - box.x if panel.cx > box.cx else box.right - panel.right, box.w / 2)
        return (box.cut_left if panel.cx > box.cx else box.cut_right)(width)[0]

    room = row(middle)
    crowded = any(box.overlaps(panel) for box in (zones.stock, *(zones.field[place] for place in places)))

    def place(box: Box) -> Box:
        if not crowded:
            return box.within(room)
        factor = room.w / middle.w
        height = max(box.h * factor, min(box.h, _SMALLEST_CARD))
        return Box.card(
            (room.x + (box.cx - middle.x) * factor, middle.cy + (box.cy - middle.cy) * height / box.h), height
        )

    return _moved(zones, row, place)


@lru_cache(maxsize=2)
def around_choice(zones: Zones, places: frozenset[int]) -> Zones:
    """The field cards in those places line up in one row, and the lid opens under them."""
    middle, height = zones.middle, min(zones.stock.h, zones.field[0].h, _SMALLEST_CARD)
    height = max(min(height, middle.h - _LOWEST_CHOICE - theme.S), height * 0.75)
    top, rest = middle.cut_top(height, theme.S)
    width, first = height * CARD_ASPECT, Box.enclosing(zones.field[:8])
    ordered = sorted(places, key=lambda place: zones.field[place][:2])
    step = min(width + theme.S, (top.w - width - theme.L) / max(len(ordered), 1))
    room = top.cut_left(width, theme.L)[1]
    row = Box.around((first.cx, top.cy), step * (len(ordered) - 1) + width, height).within(room)
    field = list(zones.field)
    for index, place in enumerate(ordered):
        field[place] = Box(row.x + index * step, top.y, width, height)
    choice = Box(0, rest.y, min(_CHOICE_WIDTH, rest.w), max(rest.h, _LOWEST_CHOICE))
    choice = choice._replace(x=first.cx - choice.w / 2).within(rest._replace(h=choice.h))
    return replace(zones, field=tuple(field), stock=Box(top.x, top.y, width, height), choice=choice)


@lru_cache(maxsize=1)
def above_strip(zones: Zones, height: float) -> tuple[Zones, Box]:
    """All the cards closer together, and the strip that this frees under the near hand."""
    cards = Box.enclosing([*zones.hands, *zones.captures, zones.middle])
    factor = (cards.h - height - theme.XS) / cards.h

    def row(box: Box) -> Box:
        return box._replace(y=cards.y + (box.y - cards.y) * factor, h=box.h * factor)

    strip = Box(zones.hands[0].x, cards.bottom - height, zones.hands[0].w, height)
    return _moved(zones, row, lambda box: Box.card(row(box).centre, row(box).h)), strip
