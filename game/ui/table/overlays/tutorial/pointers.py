"""Shows on the table what a step talks about, and where to click."""

from collections.abc import Iterable

from .....engine import Card
from .....engine.cards import cards
from .....engine.view import KOIKOI, STOP
from .....locale import N_, _
from .....play.lessons import LEARNER, Part, Step
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ...places import Key
from ...stage import Stage
from ...tags import draw_frame, draw_tag

_LOOK: theme.Colour = (150, 216, 255)
"""Gold is kept for what to click."""
_NAMES: dict[Part, str] = {
    "hand": N_("Your hand"),
    "field": N_("The field"),
    "stock": N_("From the stock"),
    "captures": N_("Your captured cards"),
    "far_captures": N_("The teacher’s captured cards"),
}


def _box_of(stage: Stage, part: Part) -> Box:
    zones, board = stage.zones, stage.board
    fixed = {
        "captures": zones.captures[0],
        "far_captures": zones.captures[1],
        "yaku": zones.display,
        "score": zones.readouts[0],
    }
    if part in fixed:
        return fixed[part]
    piles: dict[Part, Iterable[Key | None]] = {
        "hand": stage.hand(LEARNER),
        "field": board.field,
        "stock": [board.pending],
    }
    return Box.enclosing(stage.resting(key).box for key in piles[part] if key).inset(-2)


def draw_pointers(canvas: Canvas, stage: Stage, step: Step, target: str | None, urgency: float) -> None:
    """`target` is the move to click. `urgency`, from 0 to 1, makes it stand out after a wrong click."""
    framed = cards(step.framed)
    for key in stage.hand(LEARNER) if step.moves else ():
        if key not in (*step.moves.split(), *framed):
            canvas.rounded(stage.resting(key).box, theme.faded(theme.INK, 110), radius=theme.XS)
    for card in framed:
        if card != target and card != stage.board.pending:
            draw_frame(canvas, stage.resting(card).box.inset(1), _LOOK)
    for part in step.parts:
        box = _box_of(stage, part)
        draw_frame(canvas, box, _LOOK)
        if part in _NAMES:
            # A tray's name goes at its left end, clear of the field and the hands.
            named = box.cut_left(220)[0] if part.endswith("captures") else box
            draw_tag(canvas, named.inset(-2), _(_NAMES[part]), _LOOK)
    if button := canvas.controls.find(step.control):
        draw_frame(canvas, button.box, theme.GOLD if step.task else _LOOK)
    if target in (KOIKOI, STOP):
        if control := canvas.controls.find(target):
            point_at_button(canvas, control.box, urgency)
    elif target:
        box = stage.sprites.all[Card(target)].pose.box
        draw_frame(canvas, box.inset(-round(8 * urgency)))
        draw_tag(canvas, box.moved(0, -14 * urgency), _("Click"))


def point_at_button(canvas: Canvas, box: Box, urgency: float) -> None:
    tip = box.x - 18 - 14 * urgency, box.cy
    canvas.icon(icons.RIGHT, tip, 38, theme.INK)
    canvas.icon(icons.RIGHT, (tip[0] - 1, tip[1]), 29, theme.GOLD)
    draw_frame(canvas, box.inset(-round(4 * urgency)))
