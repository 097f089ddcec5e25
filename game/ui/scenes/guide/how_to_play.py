"""A round in six pictures, and how the match ends."""

from ....engine import Rules
from ....engine.cards import cards, of_month
from ....engine.scoring import Scorer
from ....locale import _, ngettext
from ....store.settings import Settings
from ...common.diagram import ARROW, PLUS, SPACE, Heap, Part, Plate, Tile, draw_tiles, points_figure
from ...common.page import draw_divider
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...text import rule_words, words

_SIMPLE_YAKU = ("blue_ribbons", "red_ribbons", "boar_deer_butterfly", "three_brights", "ribbons")


def draw_how_to_play(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    tiles = [_months(), _playing(), _drawing(), _crowded(), _yaku(scorer, settings), _choice()]
    draw_tiles(canvas, column, [tile._replace(number=number) for number, tile in enumerate(tiles, 1)])
    draw_divider(canvas, column.take(theme.M).moved(0, 6))
    column.paragraph(canvas, _match(scorer.rules), theme.SMALL, gap=0, align="centre")


def _months() -> Tile:
    heaps: list[Part] = [Heap((card,), words.kind(card.kind)) for card in of_month(3)]
    return Tile(
        _("Twelve months of four cards"),
        _(
            "Cards match by month: look for the same plant. "
            "Each is also a bright, an animal, a ribbon or chaff."
        ),
        tuple(part for heap in heaps for part in (SPACE, heap))[1:],
    )


def _playing() -> Tile:
    played, field = cards("8-3"), cards("8-1 2-3")
    return Tile(
        _("Play a card"),
        _("If a card of its month is on the field, you capture both. If not, your card stays on the field."),
        (
            Heap(played, _("Your hand"), played),
            PLUS,
            Heap(field, _("The field"), field[:1]),
            ARROW,
            Heap((field[0], *played), _("Captured"), fanned=True),
        ),
    )


def _drawing() -> Tile:
    drawn, field = cards("2-1"), cards("2-3")
    return Tile(
        _("Turn one from the stock"),
        _("It captures, or stays on the field, in the same way. Then it is the other player's turn."),
        (
            Heap((None,), _("The stock")),
            ARROW,
            Heap(drawn, _("Turned up"), drawn),
            PLUS,
            Heap(field, _("The field"), field),
        ),
    )


def _crowded() -> Tile:
    two, three = cards("10-1 10-3"), cards("6-1 6-2 6-3")
    return Tile(
        _("Two or three of a month"),
        _("If two field cards match yours, you pick one of them. If three match, you capture all four."),
        (Heap(two, _("Pick one"), two[:1]), SPACE, Heap(three, _("Take them all"), three)),
    )


def _yaku(scorer: Scorer, settings: Settings) -> Tile:
    key = next(key for key in _SIMPLE_YAKU if key in scorer.points)
    points, minimum = scorer.points[key], scorer.rules.minimum_to_stop
    text = _(
        "Only certain sets of captured cards score. They are called yaku, and the Yaku page shows them all."
    )
    if minimum > 1:
        text += "\n" + _(
            "Under these rules you need {points} before you may stop.", points=words.points(minimum)
        )
    heap = Heap(rule_words.example(key), words.yaku(key, settings))
    return Tile(_("Collect a yaku"), text, (heap, ARROW, points_figure(points)))


def _choice() -> Tile:
    text = _(
        "Stop, and you score while the other gets nothing. Or call koi-koi and play on: then you can stop "
        "only once your yaku grow, and the other may stop first."
    )
    return Tile(
        _("Stop, or call koi-koi"),
        text,
        (
            Plate(_("Koi-Koi!"), _("Risk them for more"), theme.VERMILION, theme.ON_ACCENT),
            SPACE,
            SPACE,
            Plate(_("Stop!"), _("Take the points"), theme.GOLD, theme.INK),
        ),
    )


def _match(rules: Rules) -> str:
    length = ngettext(
        "A match has {n} round, and the higher score wins.",
        "A match has {n} rounds, and the higher score wins.",
        rules.rounds,
    )
    deal = _(
        "Each round starts with eight cards in each hand and eight on the field, and the dealer moves first."
    )
    return f"{deal}\n{length} {rule_words.early_end(rules)}".strip()
