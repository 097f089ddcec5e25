"""What a board suggests to one seat: the yaku that are near or likely, and the field cards that matter."""

from enum import Enum, auto
from functools import lru_cache
from itertools import combinations

from ..cpu.progress import Progress, raised_yaku
from ..engine import DECK, Card
from ..engine.cards import Cards, bits, matches, of_month
from ..engine.scoring import Scorer
from ..engine.yaku import YAKU, Family
from .board import Board


class Place(Enum):
    """Of a card that nobody has captured."""

    HAND = auto()
    FIELD = auto()
    UNSEEN = auto()


def place_of(board: Board, viewer: int, card: Card) -> Place:
    if card in board.hands[viewer]:
        return Place.HAND
    return Place.FIELD if card in board.field or card is board.pending else Place.UNSEEN


def _free(board: Board) -> list[Card]:
    taken = bits(board.captured[0]) | bits(board.captured[1])
    return [card for card in DECK if not card.bit & taken]


def _scored(board: Board, seat: int, won: int) -> str | None:
    """The yaku that gains most by those cards, if the seat could then stop."""
    held, called = bits(board.captured[seat]), board.calls[seat] > 0
    return raised_yaku(board.scorer, held, won, called) if board.hands[seat] else None


def best_capture(board: Board, seat: int) -> str | None:
    """The yaku of the best capture on which the seat could stop, of all that the free cards allow."""
    free, held, called = _free(board), bits(board.captured[seat]), board.calls[seat] > 0
    seen, captures = {*board.field, *board.hands[1 - seat]}, list[int]()
    for month in range(1, 13):
        cards = [card for card in of_month(month) if card in free]
        stacked = sum(card in board.field for card in cards) == 3
        pairs = (pair for pair in combinations(cards, 2) if not seen.issuperset(pair))
        captures += [bits(cards)] if stacked else map(bits, pairs)
    best = max(captures, key=lambda won: board.scorer.base(held | won, called), default=0)
    return _scored(board, seat, best)


def field_threats(board: Board, viewer: int) -> dict[Card, tuple[str | None, str | None]]:
    """For each field card that matters: the yaku that taking it would give the viewer, and the other seat."""
    other, free = 1 - viewer, _free(board)
    hand = [card for card in board.hands[viewer] if card]
    unseen = [card for card in free if place_of(board, viewer, card) is Place.UNSEEN]
    found = {}

    def gain(seat: int, taken: int, partners: Cards) -> str | None:
        return next(filter(None, (_scored(board, seat, taken | card.bit) for card in partners)), None)

    for card in board.field:
        # The fourth card of a month takes all three.
        beside = bits(month) if len(month := matches(card, board.field)) == 3 else 0
        own, theirs = (
            gain(viewer, card.bit | beside, matches(card, hand)),
            gain(other, card.bit | beside, matches(card, unseen)),
        )
        if own or theirs:
            found[card] = own, theirs
    return found


def missing_cards(scorer: Scorer, held: int, lost: int) -> dict[str, Cards]:
    """For each set that lacks one card, those that would make it. `lost` are with the other seat."""
    wanted = _completing_cards(scorer, held).items()
    return {key: free for key, cards in wanted if (free := tuple(c for c in cards if not c.bit & lost))}


@lru_cache(maxsize=8)
def _completing_cards(scorer: Scorer, held: int) -> dict[str, Cards]:
    made, found = scorer.yaku(held), dict[str, Cards]()
    for card in DECK:
        for key in () if card.bit & held else scorer.yaku(held | card.bit):
            if key not in made and YAKU[key].family is not Family.COUNT and card in scorer.cards(key):
                found[key] = (*found.get(key, ()), card)
    return found


def card_chances(board: Board, viewer: int, seat: int) -> dict[Card, float]:
    """A rough chance that `seat` captures each free card, from what `viewer` sees. Only for ranking."""
    hand = [card for card in board.hands[viewer] if card]
    time_left = min(len(board.hands[seat]) / 5, 1)
    chances = {}
    for card in _free(board):
        place = place_of(board, viewer, card)
        partners = len(matches(card, board.field)) if place is Place.HAND else len(matches(card, hand))
        rivals = len(matches(card, hand if place is Place.HAND else board.field))
        if place is not Place.UNSEEN and partners:
            own = 0.9 * min(partners / rivals, 1) if rivals else 0.9
            chances[card] = own if seat == viewer else (1 - own) * 0.4 * time_left
        elif place is Place.HAND:
            chances[card] = (0.4 if seat == viewer else 0.1) * time_left
        elif seat == viewer:
            chances[card] = (0.3 if partners else 0.15) * time_left
        else:
            chances[card] = 0.35 * time_left
    return chances


def chance_of(yaku: Progress, chances: dict[Card, float]) -> float:
    """That enough of its cards come, if each comes by itself."""
    lacking = 1 if yaku.wanted else max(yaku.needed - yaku.have, 1)
    exactly = [1.0] + [0.0] * (lacking - 1)
    for card in yaku.wanted or yaku.cards:
        chance = chances.get(card, 0)
        exactly = [
            now * (1 - chance) + fewer * chance for now, fewer in zip(exactly, [0, *exactly], strict=False)
        ]
    return 1 - sum(exactly)
