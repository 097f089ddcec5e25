"""Room for the graph."""

from ....assets.zones import Zones
from ....core.geometry import Box
from ...layout import above_strip


def with_graph(zones: Zones) -> tuple[Zones, Box]:
    return above_strip(zones, 66)
