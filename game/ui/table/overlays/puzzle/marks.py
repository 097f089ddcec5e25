"""Right and wrong, shown on the cards and on the lid's buttons."""

import math

from .....engine import View
from .....engine.cards import Cards
from .....play.puzzles.port import PuzzlePort
from .....play.puzzles.puzzle import cards_of
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box, Point
from ....core.tween import ease_out
from ...effects import Effect
from ...lid import button_box
from ...stage import Stage
from ...tags import draw_frame

_NAMED: theme.Colour = (150, 216, 255)
_PETAL_COLOURS = theme.GOLD, (246, 170, 186), theme.PAPER
_PETALS = 15


def draw_sign(canvas: Canvas, centre: Point, size: float, right: bool) -> None:
    canvas.icon(icons.DISC, centre, size, theme.INK)
    canvas.icon(icons.DISC, centre, size * 0.92, theme.PAPER)
    canvas.icon(icons.DISC, centre, size * 0.8, theme.GOOD if right else theme.VERMILION)
    canvas.icon(icons.CHECK if right else icons.CLOSE, centre, size * 0.48, theme.ON_ACCENT)


def _button(stage: Stage, move: str) -> Box:
    return button_box(stage.zones.choice or stage.zones.lid, move)


def place_of(stage: Stage, view: View, move: str) -> Box:
    """Of a move that lies on the table."""
    cards = cards_of(view, move)
    return stage.sprites.all[cards[0]].pose.box if cards else _button(stage, move)


def draw_marks(canvas: Canvas, stage: Stage, port: PuzzlePort, named: Cards, landed: bool) -> None:
    """`named` are the cards that the explanation speaks of."""
    view, sprites = port.view, stage.sprites.all
    laid = cards_of(view, port.laid) if port.laid else ()
    for card in named:
        if card in sprites and card not in laid:
            draw_frame(canvas, sprites[card].pose.box.inset(1), _NAMED)
    for move in dict.fromkeys(port.misses):
        # Where a card has two picks, only the pick is known to be wrong.
        wrong = next((each for each in cards_of(view, move) if each == move.split()[-1]), None)
        if move != port.laid and wrong not in laid:
            box = sprites[wrong].pose.box if wrong else _button(stage, move)
            canvas.memo(draw_sign, (box.x + 8, box.y + 8), 34, False)
    if port.laid and landed:
        box = place_of(stage, view, port.laid)
        canvas.memo(
            draw_sign,
            (box.right - 8, box.bottom - 10) if laid else (box.x, box.y),
            48,
            port.answered,
        )


class Petals(Effect):
    def __init__(self, box: Box) -> None:
        super().__init__(0.9)
        self._box = box

    def draw(self, canvas: Canvas) -> None:
        box, gone = self._box, self.age / self.seconds
        with canvas.faded(min(3 * (1 - gone), 1)):
            for index in range(_PETALS):
                angle, reach = index / _PETALS * math.tau, (50 + 26 * (index % 3)) * ease_out(gone)
                x = box.cx + math.sin(angle) * (box.w / 2 + reach)
                y = box.cy - math.cos(angle) * (box.h / 2 + reach) + 30 * gone**2
                canvas.icon(
                    icons.BLOSSOM, (x, y), 26 - 4 * (index % 3), _PETAL_COLOURS[index % 3], 24 * (index % 3)
                )
