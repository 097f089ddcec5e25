"""Makes the table's pictures ahead of need."""

from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_letters, digits

from ...cpu import LEVELS
from ...engine import DECK, Card
from ...locale import _
from ...play.players import Cpu
from ..assets.appearance import Appearance
from ..assets.zones import Zones
from ..common.cards import medallion
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.geometry import FRAME, Box
from ..core.scene import Scene
from ..core.widgets.surfaces import draw_paper
from .captures import captured_height
from .readouts import draw_portrait
from .sheets.score_sheet import PORTRAIT


def preload(canvas: Canvas, appearance: Appearance, sample: Callable[[], Scene | None]) -> Iterator[object]:
    """The fonts, the sprites, the ground and the table's objects, one step in each idle tick."""
    while appearance.loading:
        yield None
    for style in (theme.SMALL, theme.BODY, theme.LABEL, theme.HEADING):
        with canvas.discarded():
            canvas.text(ascii_letters + digits + _("Koi-Koi"), FRAME, style)
        yield None
    for card in (None, *DECK):
        yield [canvas.card_picture(card, height) for height in _heights(appearance.load_table().zones)]
    yield appearance.table.ground(canvas)
    zones, on_sheet = appearance.table.zones, Box(0, 0, PORTRAIT, PORTRAIT)
    portraits = filter(None, (on_sheet, zones.portrait))
    objects: list[Callable[[], object]] = [
        lambda: table.draw(canvas) if (table := sample()) else None,
        partial(medallion, canvas, on_sheet, Card("1-1")),
        partial(draw_paper, canvas, FRAME),
        *(partial(draw_portrait, canvas, box, Cpu(level), "") for box in portraits for level in LEVELS),
    ]
    for draw in objects:
        with canvas.discarded():
            draw()
        yield None


def _heights(zones: Zones) -> set[float]:
    return {zones.hands[0].h, *(place.h for place in zones.field), *map(captured_height, zones.captures)}
