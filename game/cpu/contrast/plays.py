"""A card that is played or picked, with what it wins."""

from typing import NamedTuple

from ...engine import Card, Kind, View
from ...engine.cards import Cards, bits
from ..master import months as m
from ..master.judge import laid_by
from ..progress import raised_yaku
from .claims import Named


def rank(card: Card) -> int:
    """The lower, the better the card."""
    return list(Kind).index(card.kind)


class Play(NamedTuple):
    move: str
    card: Card
    """The card that is laid."""
    takes: Cards

    @classmethod
    def of(cls, view: View, move: str) -> "Play":
        card, places = view.pending or Card(move), m.decode(laid_by(view, move).months)[0]
        return cls(move, card, tuple(each for each in view.field if places[each.number] == m.MINE))

    @property
    def wins(self) -> Cards:
        return (*self.takes, self.card) if self.takes else ()

    def prize(self, other: "Play") -> Card:
        """The best card that it wins and the other does not; of two alike, the one on the field."""
        return min((card for card in self.wins if card not in other.wins), key=rank, default=self.card)

    def named(self, other: "Play", spoken_of: Card | None) -> Named:
        """By the card spoken of, if only this play wins it, or by its prize. No chaff hides a prize."""
        own = spoken_of in self.wins and spoken_of not in other.wins
        card = spoken_of if spoken_of and own else self.prize(other)
        if card.kind is Kind.CHAFF and self.prize(other).kind is not Kind.CHAFF:
            return Named(self.move, min(self.takes, key=rank), takes=True, tool=self.card)
        return Named(self.move, card, discards=not self.takes, takes=card in self.takes)

    def stop_earned(self, view: View) -> str | None:
        held, called = bits(view.captured[view.seat]), view.koikoi[view.seat] > 0
        return raised_yaku(view.scorer, held, bits(self.wins), called)
