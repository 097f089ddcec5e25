"""Many rounds played side by side, a turn at a time. Seat 0 is the dealer."""

import numpy as np

from game.cpu.master import months as m
from game.cpu.master.months import Array
from game.cpu.master.positions import MY_DRAW, THEIR_TURN, Positions, lay, read_play
from game.cpu.master.stakes import Stakes
from game.cpu.master.turns import my_bases

FIELD_CARDS = slice(16, 24)


def shuffled(rng: np.random.Generator, count: int) -> Array:
    """Decks in the order dealer's hand, other hand, field, stock; none has a whole month on the field."""
    decks = rng.permuted(np.tile(np.arange(48), (count + count // 16 + 8, 1)), axis=1)
    field = np.sort(decks[:, FIELD_CARDS] >> 2, axis=1)
    playable: Array = decks[(field[:, 3:] != field[:, :-3]).all(axis=1)][:count]
    return playable


class Simulator:
    """`stakes` holds the dealers' stakes, then the others'. Only rounds still in play are kept."""

    def __init__(self, decks: Array, stakes: Stakes) -> None:
        self.stakes, self.turn = stakes, 0
        self.live = np.arange(len(decks))
        self._decks = decks
        self._views = []
        for seat in range(2):
            places = np.full(decks.shape, m.UNSEEN)
            np.put_along_axis(places, decks[:, seat * 8 : seat * 8 + 8], m.HAND, axis=1)
            np.put_along_axis(places, decks[:, FIELD_CARDS], m.FIELD, axis=1)
            self._views.append(Positions.fresh(m.encode(places), THEIR_TURN, self.live + seat * len(decks)))

    @property
    def mover(self) -> Positions:
        return self._views[self.turn % 2]

    @property
    def waiter(self) -> Positions:
        return self._views[1 - self.turn % 2]

    @property
    def top_card(self) -> Array:
        card: Array = self._decks[self.live, 24 + self.turn]
        return card

    def begin_turn(self) -> None:
        self.mover.clock[:] = MY_DRAW + self.turn
        self.mover.old_base[:] = my_bases(self.mover, self.stakes)

    def play(self, card: Array, option: Array) -> None:
        self.waiter.tells[:] = read_play(self.waiter.tells, self.waiter.months, card)
        self._lay(card, option)

    def draw(self, option: Array) -> None:
        self._lay(self.top_card, option)

    def end_turn(self, calls: Array, stops: Array) -> None:
        self.mover.calls[:, 0] += calls
        self.waiter.calls[:, 1] += calls
        kept = np.flatnonzero(~stops)
        self.live = self.live[kept]
        self._views = [view.take(kept) for view in self._views]
        self.turn += 1

    def _lay(self, card: Array, option: Array) -> None:
        lay(self.mover.months, 0, card, option)
        lay(self.waiter.months, 1, card, option)
