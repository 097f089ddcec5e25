"""The players of a household as name tags, of which a click chooses one."""

from collections.abc import Callable
from functools import partial

from ...engine.cards import cards
from ...store.household import Household
from ..core import theme
from ..core.controls import Control, Look
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.widgets.buttons import button_face
from .cards import medallion

_CRESTS = cards("8-1 3-1 6-1 11-2 9-1 5-1 2-1 10-1")
_HEIGHT, _WIDEST = 40, 340
_STYLE = theme.LABEL._replace(scales=False)


def draw_crest(canvas: Canvas, box: Box, number: int) -> None:
    medallion(canvas, box, _CRESTS[(number - 1) % len(_CRESTS)])


def draw_player_tags(canvas: Canvas, room: Box, household: Household, press: Callable[[int], object]) -> None:
    """In rows from the top right of the room. Somebody who plays alone sees nothing."""
    members = household.members
    rows: list[list[tuple[int, str, float]]] = [[]]
    for each in members if members[1:] else ():
        width = min(canvas.text_width(each.name, _STYLE) + _HEIGHT + theme.XL, _WIDEST)
        if sum(tag[2] + theme.M for tag in rows[-1]) + width > room.w:
            rows.append([])
        rows[-1].append((each.number, each.name, width))
    for index, row in enumerate(rows):
        x = room.right + theme.M - sum(tag[2] + theme.M for tag in row)
        for number, name, width in row:
            box = Box(x, room.y + index * (_HEIGHT + theme.M), width, _HEIGHT)
            look = canvas.control(Control(f"player:{number}", box, partial(press, number)))
            canvas.memo(_draw_tag, box, look, number, name, number == household.present)
            x += width + theme.M


def _draw_tag(canvas: Canvas, box: Box, look: Look, number: int, name: str, present: bool) -> None:
    """The present player's is red, and has the larger crest."""
    slip = box.cut_left(theme.M)[1].inset(0, 0 if present else 3)
    face = button_face(canvas, slip, look, theme.VERMILION if present else theme.SHEET)
    size = _HEIGHT + 10 * present
    draw_crest(canvas, Box.around((box.x + _HEIGHT / 2, face.cy), size, size), number)
    place = face.cut_left(_HEIGHT - theme.S)[1].inset(theme.XS, 0)
    canvas.text(name, place, _STYLE, theme.ON_ACCENT if present else theme.TEXT, "centre")
