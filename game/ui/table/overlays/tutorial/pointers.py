"""Shows on the table what a step talks about, and where to click."""

from collections.abc import Iterable

from .....engine import Card
from .....engine.cards import cards
from .....engine.view import KOIKOI, STOP
from .....locale import N_, _
from .....play.lessons import LEARNER, TEACHER, Part, Step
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
}


def _box_of(stage: Stage, part: Part) -> Box:
    zones, board = stage.zones, stage.board
    if part in ("lid", "score"):
        return zones.lid if part == "lid" else zones.readouts[0]
    if part in ("captures", "far_captures", "gap"):
        fans = stage.fans[TEACHER if part == "far_captures" else LEARNER]
        if part == "gap":
            fans = tuple(fan for fan in fans if fan.gaps)[:1]
        return Box.enclosing(fan.box for fan in fans).inset(-3, 0)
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
            draw_tag(canvas, box.inset(-2), _(_NAMES[part]), _LOOK)
    if target in (KOIKOI, STOP):
        point_at_button(canvas, target, urgency)
    elif target:
        box = stage.sprites.all[Card(target)].pose.box
        draw_frame(canvas, box.inset(-round(8 * urgency)))
        draw_tag(canvas, box.moved(0, -14 * urgency), _("Click"))


def point_at_button(canvas: Canvas, key: str, urgency: float) -> None:
    if not (button := canvas.controls.find(key)):
        return
    box = button.box
    # On a wide button's own end it hides nothing.
    tip = box.x + (6 if box.w > 160 else -14) - 14 * urgency, box.cy
    draw_frame(canvas, box.inset(-round(4 * urgency)))
    canvas.icon(icons.RIGHT, tip, 38, theme.INK)
    canvas.icon(icons.RIGHT, (tip[0] - 1, tip[1]), 29, theme.GOLD)
