"""One order for cards that play the same part, so that equal positions get equal answers.

Under any rules a month's chaff are alike. So are two months whose cards count towards the same yaku, and two
sets of the same worth can change places with all their months.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, permutations, product
from typing import NamedTuple

from ..engine import DECK, Card, Kind, View
from ..engine.cards import Cards, of_month
from ..engine.scoring import Scorer, grown_sets
from ..engine.view import Turn
from ..engine.yaku import YAKU, Family
from .goals import in_play

_MONTHS = [of_month(month) for month in range(1, 13)]


class Renaming(NamedTuple):
    """A symmetry of the rules. A yaku that is not listed keeps its name."""

    cards: dict[Card, Card]
    yaku: dict[str, str]

    @property
    def inverse(self) -> "Renaming":
        cards, yaku = self
        return Renaming({new: old for old, new in cards.items()}, {new: old for old, new in yaku.items()})

    def move(self, move: str) -> str:
        return self.cards[Card(move)] if move in self.cards else move

    def pile(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(self.cards[card] for card in cards))

    def view(self, view: View) -> View:
        return replace(
            view,
            hand=self.pile(view.hand),
            field=self.pile(view.field),
            captured=(self.pile(view.captured[0]), self.pile(view.captured[1])),
            pending=view.pending and self.cards[view.pending],
            legal=tuple(sorted(map(self.move, view.legal))),
            opening_field=self.pile(view.opening_field),
            history=tuple(map(self._turn, view.history)),
            turn=self._turn(view.turn),
        )

    def _turn(self, turn: Turn) -> Turn:
        return turn._replace(
            play=turn.play and self.cards[turn.play],
            play_takes=turn.play_takes and self.pile(turn.play_takes),
            draw=turn.draw and self.cards[turn.draw],
            draw_takes=turn.draw_takes and self.pile(turn.draw_takes),
        )


class _Exchange(NamedTuple):
    """With the yaku so renamed, the months of each first list may go to the second in any order."""

    yaku: dict[str, str]
    months: list[tuple[list[int], list[int]]]


class Canonical:
    """`view` is the same for all views that a symmetry turns into one another."""

    def __init__(self, view: View) -> None:
        self._exchanges, self._stories = _exchanges(view.scorer), _stories(view)
        self.renaming = self.renaming_for()
        self.view = self.renaming.view(view)

    def card(self, *cards: Card) -> Card:
        """The last card in `self.view`, once the others are chosen. Cards that lie alike give one answer."""
        return self.renaming_for(*cards).cards[cards[-1]]

    def move(self, move: str) -> str:
        return self.card(Card(move)) if move in DECK else move

    def renaming_for(self, *chosen: Card) -> Renaming:
        """A renaming that gives `self.view`, and the same names to chosen cards that lie alike."""

        def order(cards: list[Card]) -> tuple[list[tuple[int, ...]], list[list[bool]]]:
            return [self._stories[card] for card in cards], [
                [card != one for card in cards] for one in chosen
            ]

        months = [
            [card for card in month if card.kind is not Kind.CHAFF]
            + sorted((card for card in month if card.kind is Kind.CHAFF), key=lambda card: order([card]))
            for month in _MONTHS
        ]
        decks = []
        for exchange in self._exchanges:
            moved = list(months)
            for sources, places in exchange.months:
                for place, month in zip(
                    places, sorted((months[each] for each in sources), key=order), strict=True
                ):
                    moved[place] = month
            decks.append((list(chain(*moved)), exchange.yaku))
        deck, yaku = min(decks, key=lambda each: order(each[0]))
        return Renaming(dict(zip(deck, DECK, strict=True)), yaku)


@lru_cache(maxsize=8)
def canonical(view: View) -> Canonical:
    return Canonical(view)


def _stories(view: View) -> dict[Card, tuple[int, ...]]:
    """All that the view says of each card: the numbers of the lists that hold it."""
    piles: list[Iterable[Card | None]] = [view.hand, view.field, view.captured[view.seat]]
    piles += view.captured[1 - view.seat], [view.pending], view.opening_field
    for turn in (*view.history, view.turn):
        piles += [turn.play], turn.play_takes or (), [turn.draw], turn.draw_takes or ()
    stories = dict.fromkeys(DECK, tuple[int, ...]())
    for number, pile in enumerate(piles):
        for card in filter(None, pile):
            stories[card] += (number,)
    return stories


@lru_cache(maxsize=64)
def _exchanges(scorer: Scorer) -> list[_Exchange]:
    members = {key: set(scorer.cards(key)) for key in in_play(scorer)}

    def months_by_part(names: dict[str, str]) -> dict[object, list[int]]:
        found = defaultdict[object, list[int]](list)
        for index, month in enumerate(_MONTHS):
            yaku = (
                frozenset(names.get(key, key) for key in members if card in members[key]) for card in month
            )
            found[*(card.kind for card in month), *yaku].append(index)
        return found

    places, exchanges = months_by_part({}), []
    for names in _exchanged_sets(scorer):
        sources = months_by_part(names)
        if all(len(sources[part]) == len(places[part]) for part in places):
            exchanges.append(_Exchange(names, [(sources[part], places[part]) for part in places]))
    return exchanges


def _exchanged_sets(scorer: Scorer) -> Iterator[dict[str, str]]:
    """Each way to exchange sets that score alike."""
    alike = defaultdict[object, list[str]](list)
    for key in in_play(scorer):
        if (yaku := YAKU[key]).family in (Family.SET, Family.VIEWING):
            grows = tuple(count for count in YAKU if grown_sets(scorer.rules, count, [key]))
            kinds = tuple(sorted(card.kind for card in yaku.cards))
            alike[yaku.family, scorer.points[key], yaku.needed, kinds, grows].append(key)
    for orders in product(*map(permutations, alike.values())):
        yield dict(zip(chain(*alike.values()), chain(*orders), strict=True))
