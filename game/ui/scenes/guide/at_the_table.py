"""What the things on the table mean. Each is drawn by the table's own code."""

from ....engine import Card, Kind
from ....engine.cards import cards
from ....engine.scoring import Scorer
from ....engine.yaku import YAKU
from ....locale import _
from ....store.settings import Settings
from ...common.diagram import ARROW, SPACE, Drawing, Heap, Plate, Tile, draw_tiles
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...table.captures import Fan, draw_fan
from ...table.places import Pose
from ...table.readouts import Tally, draw_tally
from ...table.tags import draw_frame, draw_threat

_CLOTH = (28, 52, 88)


def draw_at_the_table(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    def button(label: str) -> Plate:
        return Plate(label, "", theme.RAISED, theme.TEXT)

    tiles = [
        Tile(
            _("Captured cards"),
            _(
                "They lie in rows by type, each with its count. A dim card in a gold frame is a gap: "
                "capture that card, and a yaku is made."
            ),
            (Drawing(_draw_captures, 300, 124),),
        ),
        Tile(
            _("Marks on the field"),
            _(
                "They show what a card would give if it were captured. "
                "In your hand, the sign warns of a risky discard."
            ),
            (
                Drawing(_draw_chance, 130, 98, _("A yaku for you")),
                SPACE,
                Drawing(_draw_danger, 130, 98, _("A yaku for them")),
            ),
        ),
        Tile(
            _("The tally"),
            _(
                "Each player's score, and what their yaku are worth now. The red seal 親 marks the dealer. "
                "The arrows on it spread out one type of captured cards."
            ),
            (Drawing(_draw_tally, 200, 124),),
        ),
        Tile(
            _("Yaku tracker"),
            _(
                "This button, or the T key, unfolds each side's likeliest yaku, "
                "where the cards for them are, and the moves so far."
            ),
            (button(_("Tracker")), ARROW, Heap(cards("7-1 10-1 6-1"))),
        ),
        Tile(
            _("The standing screen"),
            _(
                "It shows the round and whose turn it is. Where hints are allowed, its button, or the H key, "
                "suggests a move and says why."
            ),
            (button(_("Hint")), ARROW, Drawing(_draw_hinted, 76, 96)),
        ),
        Tile(
            _("Scores and yaku"),
            _(
                "These open the score sheet and the list of yaku. To learn about a single card, point at it. "
                "The marks and the other aids can be switched off in Settings."
            ),
            (button(_("Scores")), SPACE, button(_("Yaku"))),
        ),
    ]
    draw_tiles(canvas, column, tiles)


def _draw_captures(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box, _CLOTH, theme.INK)
    row = box.inset(theme.L, 10)
    *held, gap = (
        (card, Pose(row.x + 24 + index * 52, row.bottom - 39, 78))
        for index, card in enumerate(cards("5-2 4-2 6-2 9-2 10-2"))
    )
    fan = Fan(Kind.RIBBON, row, tuple(held), (gap,), "blue_ribbons", YAKU["ribbons"].needed)
    draw_fan(canvas, fan, _(YAKU["blue_ribbons"].title), False)
    for card, pose in reversed(held):
        canvas.card(card, pose.box)


def _draw_marked(canvas: Canvas, box: Box, card: Card, own: bool) -> None:
    place = Box.card((box.cx, box.cy + 5), box.h - 10)
    canvas.card(card, place)
    draw_threat(canvas, place, own, not own)


def _draw_chance(canvas: Canvas, box: Box) -> None:
    _draw_marked(canvas, box, Card("10-2"), True)


def _draw_danger(canvas: Canvas, box: Box) -> None:
    _draw_marked(canvas, box, Card("7-1"), False)


def _draw_hinted(canvas: Canvas, box: Box) -> None:
    place = Box.card(box.centre, box.h - theme.S)
    canvas.card(Card("8-1"), place)
    draw_frame(canvas, place, theme.JADE)


def _draw_tally(canvas: Canvas, box: Box) -> None:
    tally = Tally(_("You"), True, 12, "×1", 5, Kind.BRIGHT)
    draw_tally(canvas, Box.around(box.centre, 200, box.h), tally)
