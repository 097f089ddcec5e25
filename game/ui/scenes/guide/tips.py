"""Advice. Each tip is a function that gives nothing where the rules in force would make it untrue."""

from collections.abc import Callable

from ....engine import Kind
from ....engine.cards import DECK, SAKE_CUP, cards, of_kind, of_month
from ....engine.scoring import Scorer
from ....engine.yaku import YAKU, Family
from ....locale import _
from ....store.settings import Settings
from ...common.diagram import ARROW, CROSS, PLUS, SPACE, Figure, Heap, Tile, draw_tiles, points_figure
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...text import rule_words, words

_SMALL_BASE = 3


def _in_force(scorer: Scorer, family: Family) -> list[str]:
    return [key for key in scorer.points if YAKU[key].family is family]


def brights_first(scorer: Scorer, settings: Settings) -> Tile | None:
    best = max(_in_force(scorer, Family.BRIGHTS), key=scorer.points.__getitem__, default=None)
    if not best or scorer.points[best] < max(*scorer.points.values(), scorer.rules.viewing_after_koikoi):
        return None
    text = _(
        "There are only five, and no set pays more than {yaku}. Each one that you take is also one that "
        "your opponent cannot use.",
        yaku=words.yaku(best, settings),
    )
    heap = Heap(rule_words.example(best), words.yaku(best, settings))
    return Tile(_("Take brights first"), text, (heap, ARROW, points_figure(scorer.points[best])))


def hold_the_third(scorer: Scorer, settings: Settings) -> Tile | None:
    key = next((key for key in ("red_ribbons", "blue_ribbons") if key in scorer.points), None)
    if not key:
        return None
    *held, missing = YAKU[key].cards
    kept = of_month(missing.month)[-1:]
    return Tile(
        _("Hold the third ribbon's month"),
        _(
            "With two ribbons of a colour, keep a card of the third's month. "
            "It can take the ribbon when it turns up."
        ),
        (
            Heap(tuple(held), _("Captured")),
            SPACE,
            Heap(kept, _("Keep this"), kept),
            ARROW,
            Heap((missing,), _("For this")),
        ),
    )


def starve_the_opponent(scorer: Scorer, settings: Settings) -> Tile | None:
    key = next((key for key in _in_force(scorer, Family.SET) if YAKU[key].needed == 3), "animals")
    *held, missing = rule_words.example(key)
    return Tile(
        _("Do not feed your opponent"),
        _(
            "See what their captured cards lack. "
            "Do not discard that card, or another of its month, if you can help it."
        ),
        (
            Heap(tuple(held), _("They have"), fanned=len(held) > 2),
            PLUS,
            Heap((missing,), _("They need")),
            SPACE,
            Heap(of_month(missing.month)[-1:], _("Not this")),
            CROSS,
        ),
    )


def call_early(scorer: Scorer, settings: Settings) -> Tile | None:
    paid_anyway = scorer.rules.exhausted_after_koikoi in ("higher_base", "last_caller")
    if scorer.rules.minimum_to_stop > _SMALL_BASE or paid_anyway:
        return None
    return Tile(
        _("Call early, stop late"),
        _(
            "A small yaku and a full hand is the time to call koi-koi. "
            "On your last cards it may never grow, so stop."
        ),
        (Heap((None,) * 6, _("Koi-Koi!"), fanned=True), SPACE, SPACE, SPACE, Heap((None,), _("Stop!"))),
    )


def chaff_adds_up(scorer: Scorer, settings: Settings) -> Tile | None:
    twelve = of_kind(Kind.CHAFF)[::2]
    return Tile(
        _("Chaff adds up"),
        _("Half the deck is chaff. Ten make a yaku, and from there every further one is a point."),
        (Heap(twelve, _("Twelve chaff"), fanned=True), ARROW, points_figure(3)),
    )


def mind_the_cup(scorer: Scorer, settings: Settings) -> Tile | None:
    viewings = [key for key in _in_force(scorer, Family.VIEWING) if YAKU[key].needed == 2]
    if not viewings or not scorer.rules.viewing_alone:
        return None
    partners = [card for key in viewings for card in YAKU[key].cards if card is not SAKE_CUP]
    return Tile(
        _("Mind the sake cup"),
        _(
            "A viewing takes only two cards, and the cup is always one. "
            "Take it, if only to keep it from your opponent."
        ),
        (
            Heap((SAKE_CUP,), words.card(SAKE_CUP), (SAKE_CUP,)),
            PLUS,
            Heap(tuple(partners), _("Its partners")),
        ),
    )


def mind_the_weather(scorer: Scorer, settings: Settings) -> Tile | None:
    viewings, spoilers = (
        _in_force(scorer, Family.VIEWING),
        [card for card in DECK if card.bit & scorer.spoilers],
    )
    if not viewings or not spoilers:
        return None
    return Tile(
        _("Mind the weather"),
        _("Under these rules a bright can spoil your viewings. Think twice before you capture it."),
        (
            Heap(tuple(spoilers), _("Captured")),
            ARROW,
            Heap(YAKU[viewings[0]].cards, words.yaku(viewings[0], settings)),
            CROSS,
        ),
    )


def reach_the_double(scorer: Scorer, settings: Settings) -> Tile | None:
    base = scorer.rules.double_from
    if base <= scorer.rules.minimum_to_stop:
        return None
    return Tile(
        _("One more point can double"),
        _("A base of {base} or more pays double, so a call just short of it has much to gain.", base=base),
        (Figure(str(base - 1), _("base")), ARROW, Figure(f"{base} × 2", _("doubled"))),
    )


def count_the_month(scorer: Scorer, settings: Settings) -> Tile | None:
    gone, field, hand = cards("3-3 3-4"), cards("3-1"), cards("3-2")
    return Tile(
        _("A sure capture can wait"),
        _(
            "Two of a month are captured, you hold the third and the fourth is on the field? "
            "Nobody else can take it, so make a more urgent capture first."
        ),
        (
            Heap(gone, _("Captured"), fanned=True),
            SPACE,
            Heap(hand, _("Your hand"), hand),
            ARROW,
            Heap(field, _("The field")),
        ),
    )


TIPS: tuple[Callable[[Scorer, Settings], Tile | None], ...] = (
    brights_first,
    hold_the_third,
    starve_the_opponent,
    call_early,
    chaff_adds_up,
    mind_the_cup,
    mind_the_weather,
    reach_the_double,
    count_the_month,
)


def draw_tips(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    draw_tiles(canvas, column, [tile for tip in TIPS if (tile := tip(scorer, settings))])
