"""A player's captured cards: a fan for each type, with a gap for the last card of a nearly made set."""

from functools import lru_cache
from typing import NamedTuple

from ...engine import DECK, Card, Kind
from ...engine.cards import SAKE_CUP, Cards, bits
from ...engine.scoring import Scorer
from ...engine.yaku import YAKU, Family
from ...play.board import Board
from ...play.outlook import missing_cards
from ..assets.kind_icons import KIND_ICONS
from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import CARD_ASPECT, Box
from ..core.layout import share
from .places import Pose

_LABEL, _GAP, _LEAST_WIDTH = 24, 18, 62
_COUNTS = {Kind.ANIMAL: "animals", Kind.RIBBON: "ribbons", Kind.CHAFF: "chaff"}
_MOST_GAPS = 2


class Fan(NamedTuple):
    """One type of a player's captured cards."""

    kind: Kind
    box: Box
    cards: tuple[tuple[Card, Pose], ...]
    """Among the chaff, the sake cup stands for a card that lies among the animals."""
    gaps: tuple[tuple[Card, Pose], ...]
    """Cards that would each make a set."""
    yaku: str | None
    """The set that is one card away, or else the best that is made."""
    needed: int
    """The count at which this type scores by itself, or 0."""


def captured_height(row: Box) -> float:
    return row.h - _LABEL - 2


def fans(board: Board, seat: int, row: Box, spread: Kind, middle: float) -> tuple[Fan, ...]:
    """The `spread` type has first claim on the room. The whole lies as near to x = `middle` as it can."""
    playing = board.hands[seat] and not board.round_result
    lost = bits(board.captured[1 - seat]) if playing else bits(DECK)
    cup_is_chaff = Kind.CHAFF in board.cup_kinds(seat)
    return _fans(board.scorer, tuple(board.captured[seat]), cup_is_chaff, lost, row, spread, middle)


@lru_cache(maxsize=8)
def _fans(
    scorer: Scorer, captured: Cards, cup_is_chaff: bool, lost: int, row: Box, spread: Kind, middle: float
) -> tuple[Fan, ...]:
    held, height = bits(captured), captured_height(row)
    width, made = height * CARD_ASPECT, scorer.yaku(held)
    groups: dict[Kind, tuple[list[Card], list[Card], str | None]] = {}
    for kind in Kind:
        counted = (SAKE_CUP,) if kind is Kind.CHAFF and cup_is_chaff else ()
        cards = [card for card in captured if card.kind is kind or card in counted]
        near = {
            some[0]: key for key, some in missing_cards(scorer, held, lost).items() if some[0].kind is kind
        }
        sets = [
            key
            for key in made
            if YAKU[key].family is not Family.COUNT and _last(scorer, key, captured).kind is kind
        ]
        gaps = sorted(near, key=lambda card: -scorer.points[near[card]])[:_MOST_GAPS]
        yaku = near[gaps[0]] if gaps else max(sets, key=made.__getitem__, default=None)
        members = scorer.cards(yaku) if yaku else ()
        if cards or gaps:
            groups[kind] = sorted(cards, key=members.__contains__), gaps, yaku

    def step(kind: Kind, roominess: float) -> float:
        usual = width * (0.24 + roominess * (0.3 if kind is Kind.CHAFF else 0.6))
        return max(usual, (width + 2) * min(roominess * 5 + 0.24, 1)) if kind is spread else usual

    def widths(roominess: float) -> list[float]:
        return [
            max(
                width + (len(cards) + len(gaps) - 1) * step(kind, roominess),
                _LEAST_WIDTH,
                220 * roominess * bool(yaku),
            )
            for kind, (cards, gaps, yaku) in groups.items()
        ]

    room = row.w - _GAP * (len(groups) - 1)
    roominess = next((n / 20 for n in range(20, 0, -1) if sum(widths(n / 20)) <= room), 0)
    whole = Box.around((middle, row.cy), min(row.w - room + sum(widths(roominess)), row.w), row.h).within(row)
    laid_out = []
    for box, (kind, (cards, gaps, yaku)) in zip(
        share(whole, widths(roominess), _GAP), groups.items(), strict=True
    ):
        pitch = min(step(kind, roominess), (box.w - width) / max(len(cards) + len(gaps) - 1, 1))
        poses = tuple(
            (card, Pose(box.x + width / 2 + index * pitch, box.bottom - height / 2, height))
            for index, card in enumerate([*cards, *gaps])
        )
        needed = YAKU[_COUNTS[kind]].needed if kind in _COUNTS else 0
        laid_out.append(Fan(kind, box, poses[: len(cards)], poses[len(cards) :], yaku, needed))
    return tuple(laid_out)


def _last(scorer: Scorer, key: str, captured: Cards) -> Card:
    return next(card for card in reversed(captured) if card in scorer.cards(key))


def draw_fan(canvas: Canvas, fan: Fan, name: str, lit: bool) -> None:
    """All but its own cards, which are sprites. `name` is that of its yaku, or of its type."""
    for card, pose in reversed(fan.gaps):
        canvas.rounded(pose.box, (0, 0, 0, 110), radius=4)
        with canvas.faded(0.36):
            canvas.card(card, pose.box, shadow=False)
        canvas.rounded(pose.box, None, theme.GOLD, 4, line=2)
        canvas.icon(icons.PLUS, (pose.box.right - 13, pose.y), 16, theme.GOLD)
    for card, pose in fan.cards:
        if card.kind is not fan.kind:
            with canvas.faded(0.6):
                canvas.card(card, pose.box, shadow=False)
    count, style = len(fan.cards), theme.Type(min(theme.SMALL.size, 20), scales=False)
    figure = f"{count}/{fan.needed}" if 0 < count < fan.needed else str(count or "")
    if fan.yaku and fan.gaps:
        name += f" {YAKU[fan.yaku].needed - 1}/{YAKU[fan.yaku].needed}"
    if fan.yaku and figure:
        figure, name = (figure, f"· {name}") if fan.needed else ("", name)
    scores = (fan.yaku and not fan.gaps) or 0 < fan.needed <= count
    colour, line = theme.GOLD if scores or lit else theme.PAPER, fan.box.cut_top(_LABEL - 2)[0]
    width = canvas.text_width(figure, style)
    named = canvas.text_width(name, style) + width + 36 <= line.w + _GAP - 2
    slip = line.cut_left(width + 28 + named * (canvas.text_width(name, style) + 6))[0]
    canvas.rounded(slip, (10, 8, 14, 150), radius=slip.h / 2)
    symbol, rest = slip.inset(5, 0).cut_left(15, 3)
    canvas.icon(KIND_ICONS[fan.kind], symbol.centre, 15, colour)
    number, label = rest.cut_left(width, 6)
    canvas.text(figure, number, style, colour)
    if named:
        canvas.text(name, label._replace(w=label.w + 2), style, colour)
