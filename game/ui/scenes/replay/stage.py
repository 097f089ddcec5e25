"""The table, drawn closer together to make room for the graph."""

from dataclasses import replace
from functools import lru_cache

from ... import theme
from ...geometry import Box
from ...table.stage import Stage
from ...table.zones import Zones

_GRAPH_HEIGHT = 96


@lru_cache(maxsize=1)
def _divided(zones: Zones) -> tuple[Zones, Box]:
    cards = Box.enclosing([*zones.hands, *zones.captures, zones.middle])
    graph, room = cards.cut_top(cards.h - theme.XS)[0].cut_bottom(_GRAPH_HEIGHT, theme.S)
    scale = room.h / cards.h

    def row(box: Box) -> Box:
        return box._replace(y=room.y + (box.y - cards.y) * scale, h=box.h * scale)

    def place(box: Box) -> Box:
        return row(box)._replace(x=cards.cx + (box.x - cards.cx) * scale, w=box.w * scale)

    smaller = replace(
        zones,
        hands=(row(zones.hands[0]), row(zones.hands[1])),
        # A little taller, so that captured cards keep their month numbers.
        captures=(row(zones.captures[0]).inset(0, -2), row(zones.captures[1]).inset(0, -2)),
        field=tuple(map(place, zones.field)),
        stock=place(zones.stock),
    )
    return smaller, graph


class ReplayStage(Stage):
    @property
    def zones(self) -> Zones:
        return _divided(super().zones)[0]

    @property
    def graph_zone(self) -> Box:
        return _divided(super().zones)[1]
