"""The table, drawn closer together to make room for the graph."""

from dataclasses import replace
from functools import lru_cache

from ....assets.zones import Zones
from ....core.geometry import Box

_GRAPH_HEIGHT = 66


@lru_cache(maxsize=1)
def with_graph(zones: Zones) -> tuple[Zones, Box]:
    """The smaller zones, and the graph's."""
    cards = Box.enclosing([*zones.hands, *zones.captures, zones.middle])
    graph, room = cards.cut_bottom(_GRAPH_HEIGHT, 4)
    # Each row's share of the height that the graph takes. The field and the near hand stay large.
    shares = (
        (zones.hands[1], 0.4),
        (zones.captures[1], 0.16),
        (zones.middle, 0.11),
        (zones.captures[0], 0.16),
        (zones.hands[0], 0.17),
    )

    def raised(y: float) -> float:
        above = sum(share * min(max((y - band.y) / band.h, 0), 1) for band, share in shares)
        return y - (cards.h - room.h) * above

    def row(box: Box) -> Box:
        return box._replace(y=raised(box.y), h=raised(box.bottom) - raised(box.y))

    def place(box: Box) -> Box:
        return Box.card(row(box).centre, row(box).h)

    smaller = replace(
        zones,
        hands=(row(zones.hands[0]), row(zones.hands[1])),
        captures=(row(zones.captures[0]), row(zones.captures[1])),
        field=tuple(map(place, zones.field)),
        stock=place(zones.stock),
    )
    return smaller, graph
