"""A player's captured cards: a fan for each type, with a gap for the last card of a nearly made set."""

from functools import lru_cache
from typing import NamedTuple

from ...engine import Card, Kind
from ...engine.cards import RAIN_MAN, SAKE_CUP, Cards, bits
from ...engine.scoring import Scorer
from ...engine.yaku import YAKU, Family
from ...locale import _
from ...play.board import Board
from ...play.outlook import missing_cards
from ..assets.kind_icons import KIND_ICONS
from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import CARD_ASPECT, Box
from ..text import words
from .places import Pose

_LABEL, _GAP, _LEAST_WIDTH = 24, 18, 62
_COUNTS = {Kind.ANIMAL: "animals", Kind.RIBBON: "ribbons", Kind.CHAFF: "chaff"}
Near = tuple[tuple[Kind, tuple[str, Card]], ...]


class Fan(NamedTuple):
    """One type of a player's captured cards."""

    kind: Kind
    box: Box
    cards: tuple[tuple[Card, Pose], ...]
    """Among the chaff, the sake cup stands for a card that lies among the animals."""
    gaps: tuple[tuple[Card, Pose], ...]
    """The card that would make `yaku`, if there is one."""
    yaku: str | None
    """The best set that is one card away, of those begun in this fan."""
    needed: int
    """The count at which this type scores by itself, or 0."""
    rained: bool = False
    """Three brights that score nothing, as one is the rain man."""


def captured_height(row: Box) -> float:
    return row.h - _LABEL - 2


def fans(board: Board, seat: int, row: Box, spread: Kind) -> tuple[Fan, ...]:
    """Each type keeps its own place for as long as it can. The `spread` type has first claim on the room."""
    near: Near = ()
    if board.hands[seat] and not board.round_result:
        lost = bits(board.captured[1 - seat]) | bits(card for card in board.hands[1 - seat] if card)
        near = _near_sets(board.scorer, bits(board.captured[seat]), lost, bits(board.field))
    cup_is_chaff = Kind.CHAFF in board.cup_kinds(seat)
    return _fans(board.scorer, tuple(board.captured[seat]), cup_is_chaff, near, row, spread)


def _near_sets(scorer: Scorer, held: int, lost: int, field: int) -> Near:
    """By the type of what is held of it, the most pressing set that lacks one card, and that card."""
    missing, near = missing_cards(scorer, held, lost), dict[Kind, tuple[str, Card]]()
    for key in sorted(missing, key=lambda key: (not bits(missing[key]) & field, -scorer.points[key])):
        last = max(missing[key], key=lambda card: bool(card.bit & field))
        begun = (card for card in scorer.counted(key, held | last.bit, False) if card is not last)
        near.setdefault(next(begun, last).kind, (key, last))
    return tuple(near.items())


def _count_is_near(kind: Kind, count: int) -> bool:
    """One capture could make its yaku, so it is told even beside a set's name."""
    return kind in _COUNTS and count + 2 >= YAKU[_COUNTS[kind]].needed


@lru_cache(maxsize=8)
def _fans(
    scorer: Scorer, captured: Cards, cup_is_chaff: bool, near_sets: Near, row: Box, spread: Kind
) -> tuple[Fan, ...]:
    height, near = captured_height(row), dict(near_sets)
    scored = any(YAKU[key].family is Family.BRIGHTS for key in scorer.yaku(bits(captured)))
    rained = RAIN_MAN in captured and not scored and sum(card.kind is Kind.BRIGHT for card in captured) == 3
    width = height * CARD_ASPECT
    groups: dict[Kind, tuple[list[Card], list[Card], str | None]] = {}
    for kind in Kind:
        cards = [
            card
            for card in captured
            if card.kind is kind or (card is SAKE_CUP and kind is Kind.CHAFF and cup_is_chaff)
        ]
        yaku, gaps = (near[kind][0], [near[kind][1]]) if kind in near else (None, [])
        if cards or gaps:
            # The cup among the chaff is drawn under both its neighbours, so it shows only at the end.
            cards.sort(key=lambda card: card.kind is not kind)
            groups[kind] = sorted(cards, key=(scorer.cards(yaku) if yaku else ()).__contains__), gaps, yaku

    def step(kind: Kind, roominess: float) -> float:
        usual = width * (0.24 + roominess * (0.3 if kind is Kind.CHAFF else 0.6))
        return max(usual, (width + 2) * min(roominess * 5 + 0.24, 1)) if kind is spread else usual

    def label_width(kind: Kind, count: int, yaku: str | None) -> float:
        if yaku and _count_is_near(kind, count):
            return 310
        return 220 if yaku or (rained and kind is Kind.BRIGHT) else 140

    def widths(roominess: float) -> list[float]:
        return [
            max(
                width + (len(cards) + len(gaps) - 1) * step(kind, roominess),
                _LEAST_WIDTH,
                label_width(kind, len(cards), yaku) * roominess,
            )
            for kind, (cards, gaps, yaku) in groups.items()
        ]

    room = row.w - _GAP * (len(groups) - 1)
    roominess = next((n / 20 for n in range(20, 0, -1) if sum(widths(n / 20)) <= room), 0)
    needs = [need * min(room / sum(widths(roominess)), 1) for need in widths(roominess)]
    laid_out, free = [], row.x
    for index, (kind, (cards, gaps, yaku)) in enumerate(groups.items()):
        home, latest = (
            row.x + list(Kind).index(kind) * min(row.w, 800) / 4.4,
            row.right + _GAP - sum(need + _GAP for need in needs[index:]),
        )
        box = Box(max(min(home, latest), free), row.y, needs[index], row.h)
        pitch = min(step(kind, roominess), (box.w - width) / max(len(cards) + len(gaps) - 1, 1))
        poses = tuple(
            (card, Pose(box.x + width / 2 + place * pitch, box.bottom - height / 2, height))
            for place, card in enumerate([*cards, *gaps])
        )
        needed, free = YAKU[_COUNTS[kind]].needed if kind in _COUNTS else 0, box.right + _GAP
        held, lacking = poses[: len(cards)], poses[len(cards) :]
        laid_out.append(Fan(kind, box, held, lacking, yaku, needed, rained and kind is Kind.BRIGHT))
    return tuple(laid_out)


def draw_fan(canvas: Canvas, fan: Fan, yaku: str, lit: bool) -> None:
    """All but its own cards, which are sprites. `yaku` is the name of its near set."""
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
    figure = "2+1" if fan.rained else figure
    kind = _("Chaff with cup") if any(card.kind is not fan.kind for card, _pose in fan.cards) else ""
    labels = [f"{name} {figure}" for name in (kind, words.kind_group(fan.kind)) if name] + [figure]
    if fan.rained:
        rain = _("2 + Rain Man")
        labels[:0] = [f"{words.kind_group(fan.kind)} {rain}", rain]
    if fan.yaku:
        near = f"{yaku} {YAKU[fan.yaku].needed - 1}/{YAKU[fan.yaku].needed}"
        with_count = (
            [f"{labels[0]} · {near}", f"{figure} · {near}"] if _count_is_near(fan.kind, count) else []
        )
        labels = [*with_count, near, *labels]
    line = fan.box.cut_top(_LABEL - 2)[0]
    label = next(
        (each for each in labels if canvas.text_width(each, style) + 28 <= line.w + _GAP - 2), figure
    )
    slip = line.cut_left(canvas.text_width(label, style) + 30)[0]
    colour = theme.GOLD if lit or fan.yaku or 0 < fan.needed <= count + 1 else theme.PAPER
    canvas.rounded(slip, (10, 8, 14, 150), radius=slip.h / 2)
    symbol, text = slip.inset(5, 0).cut_left(15, 3)
    canvas.icon(KIND_ICONS[fan.kind], symbol.centre, 15, colour)
    canvas.text(label, text, style, colour)
