"""Makes the table's pictures ahead of need."""

from collections.abc import Iterator

from ...engine import DECK
from ...locale import _
from ..assets.appearance import Appearance
from ..assets.zones import Zones
from ..core import theme
from ..core.draw.canvas import Canvas
from .captures import captured_height


def preload(canvas: Canvas, appearance: Appearance) -> Iterator[object]:
    """The fonts, the sprites and the ground, one step in each idle tick."""
    while appearance.loading:
        yield None
    for style in (theme.BODY, theme.HEADING):
        yield canvas.text_width(_("Koi-Koi"), style)
    for card in (None, *DECK):
        yield [canvas.card_picture(card, height) for height in _heights(appearance.load_table().zones)]
    yield appearance.table.ground(canvas)


def _heights(zones: Zones) -> set[float]:
    return {zones.hands[0].h, *(place.h for place in zones.field), *map(captured_height, zones.captures)}
