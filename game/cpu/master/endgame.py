"""The last turns of a round, solved: every hidden hand, every draw and every choice of both sides.

Nobody chooses by a card that they cannot see. So values are tables with axes for the hidden hands: (states,
the card that the mover keeps, the other side's hand, forecast). An axis for no card has one entry, and an
entry that cannot happen is 0. I weigh their hands by the network's odds; they take all of mine to be alike.
"""

from typing import NamedTuple

import numpy as np

from ...engine.scoring import Scorer
from . import months as m
from .arrays import Array, parts
from .positions import MY_DRAW, Positions
from .scoring import exhausted, payout
from .stakes import BINS, Stakes

FIRST_TURN, LAST_TURN = 12, 15
"""Counted from 0. The first is the dealer's last but one."""

_BITS = 1 << np.arange(48, dtype=np.int64)
_MIX = np.random.default_rng(0).integers(1 << 63, size=7) | 1
_EQUAL = 1e-5
_AT_ONCE = {13: 4, 14: 64, 15: 2048}
"""By turn, the states that are solved together, at three numbers a value. More take much more memory."""
_MOST_NUMBERS = 1 << 16


def _distinct(*columns: Array) -> tuple[Array, Array]:
    """One row of each kind, and the kind of each row. Rows are compared by a hash of 64 bits."""
    wide = (column.astype(np.int64) for column in columns)
    keys = sum((column ^ column >> 24) * mix for column, mix in zip(wide, _MIX, strict=False))
    distinct, kinds = np.unique(keys, return_inverse=True)
    rows = np.empty(len(distinct), int)
    rows[kinds] = np.arange(len(kinds))
    return rows, kinds


class _States(NamedTuple):
    """What both sides know. Cards are bits, and "own" is the side to move."""

    hidden: Array
    field: Array
    own: Array
    other: Array
    own_calls: Array
    other_calls: Array
    called_last: Array  # 1 for the side to move, -1 for the other, or 0
    old_base: Array
    other_base: Array

    def take(self, which: Array) -> "_States":
        return _States(*(array[which] for array in self))

    def laying(self, card: Array) -> tuple["_States", Array]:
        """Each state with its card laid; then again those listed, which have a second match to take."""
        found = self.field & 15 << (card & ~3)
        two = np.flatnonzero(np.bitwise_count(found) == 2)
        second = found[two] & found[two] - 1
        found[two] ^= second
        which, taken = np.concatenate([np.arange(len(card)), two]), np.concatenate([found, second])
        states, bit = self.take(which), _BITS[card[which]]
        field, won = np.where(taken, states.field ^ taken, states.field | bit), (taken | bit) * (taken > 0)
        return states._replace(hidden=states.hidden & ~bit, field=field, own=states.own | won), two


class Endgame:
    """The rest of the round from my turn. `laid` is a batch of one, with a card of this turn laid."""

    def __init__(self, laid: Positions, held_odds: Array, stakes: Stakes, scorer: Scorer) -> None:
        self._stakes, self._scorer, self._terms = stakes, scorer, stakes.terms_of(laid.stake)
        self._turn, self._known_bases = int(laid.clock[0]) - MY_DRAW, dict[int, int]()
        places = m.decode(laid.months)[0]
        self._cards = np.flatnonzero(places <= m.HAND)
        mine, odds = places[self._cards] == m.HAND, held_odds[self._cards]
        self._kept = int(mine.argmax())
        # A pair's chance goes with the product of its odds, and a single card's is its own.
        weights = odds if self._turn == FIRST_TURN else odds / (1 + odds)
        self._weights = np.where(mine, 1, weights / weights[~mine].mean())
        piles = places <= m.HAND, places == m.FIELD, places == m.MINE, places == m.THEIRS
        hidden, field, own, other = (_BITS[None, pile].sum(axis=1) for pile in piles)
        calls, other_calls = laid.calls.T.astype(np.int32)
        bases = laid.old_base, self._bases(other, other_calls)
        self._start = _States(hidden, field, own, other, calls, other_calls, laid.called_last, *bases)

    def draws(self) -> tuple[Array, Array, Array]:
        """Before my draw: the cards that may come, their chances, and the forecast after each.

        The forecasts use only the two outermost bins, which still give the mean points.
        """
        self._use_bins(0, len(BINS) - 1)
        sums = self._as_i_see_it(self._after_draws(self._start, self._turn)[0])
        weights = sums[:, :-1].sum(axis=1)
        may = weights > 0
        return self._cards[may], weights[may] / weights.sum(), self._in_all_bins(sums[may])

    def going_on(self, calling: bool, pays: int) -> Array:
        """After my draw: the forecast if the round goes on.

        It uses the few bins that give the chance and the mean of a loss, and of a win of more than `pays`.
        """
        zero, more = len(BINS) // 2, min(int(np.searchsorted(BINS, pays, "right")), len(BINS) - 1)
        self._use_bins(0, zero - 1, zero, more - 1, more, len(BINS) - 1)
        sums = self._as_i_see_it(self._going_on(self._start, np.array([calling]), self._turn)[0])
        forecast: Array = self._in_all_bins(sums)[0]
        return forecast

    def _use_bins(self, *bins: int) -> None:
        """Values have only these bins and the worth. A result between two is shared between them."""
        used = np.unique(bins)
        self._columns = [*used.tolist(), len(BINS)]
        self._narrowing = np.zeros((len(BINS) + 1, len(used) + 1), np.float32)
        self._narrowing[:-1, :-1] = np.transpose(
            [np.interp(BINS, BINS[used], one) for one in np.eye(len(used))]
        )
        self._narrowing[-1, -1] = 1

    def _in_all_bins(self, sums: Array) -> Array:
        forecasts = np.zeros((len(sums), len(BINS) + 1), np.float32)
        forecasts[:, self._columns] = sums / sums[:, :-1].sum(axis=1, keepdims=True)
        return forecasts

    def _as_i_see_it(self, values: Array) -> Array:
        sums: Array = np.einsum("nhk,h->nk", values[:, self._kept], self._belief(self._turn))
        return sums.astype(np.float32)

    def _after_plays(self, states: _States, turn: int) -> Array:
        """The values of a turn about to begin, with a second axis for the card played."""
        which, card = np.nonzero(self._is_hidden(states))
        played, two = states.take(which).laying(self._cards[card])
        in_stock = np.bitwise_count(states.hidden[0]) - 1 - (LAST_TURN - turn)
        sums = (
            self._after_last_draws(played)
            if turn == LAST_TURN
            else self._after_draws(played, turn).sum(axis=1)
        )
        values = self._picking(sums / np.float32(in_stock), two, turn)
        table = np.zeros((len(states.hidden), len(self._cards), *values.shape[1:]), np.float32)
        table[which, card] = values
        return table

    def _after_draws(self, played: _States, turn: int) -> Array:
        """The values with a second axis for each hidden card in turn, as the one drawn."""
        which, card = np.nonzero(self._is_hidden(played))
        drawn, two = played.take(which).laying(self._cards[card])
        values = self._picking(self._after_turn(drawn, turn), two, turn)
        return values.reshape(len(played.hidden), -1, *values.shape[1:])

    def _after_last_draws(self, played: _States) -> Array:
        """The sum of `_after_draws`. A last draw meets only its own month, so few of them differ."""
        months = np.unique(self._cards // 4)[:, None] * 4
        kinds = _distinct(played.own, *played[4:])[1].astype(np.int32)
        # A case is a kind of state, a month, and which of that month's cards lie on the field or are hidden.
        cases = np.stack(
            [
                (kinds * len(months) + row) * 256
                + ((played.field >> month & 15) << 4 | played.hidden >> month & 15).astype(np.int32)
                for row, month in enumerate(months)
            ]
        )
        examples = np.full((kinds.max() + 1) * len(months) * 256, -1, np.int32)
        examples[cases] = np.arange(len(kinds), dtype=np.int32)
        used = np.flatnonzero(examples >= 0)
        which, card = np.nonzero(used[:, None] >> np.arange(4) & 1)
        drawn, two = played.take(examples[used[which]]).laying(
            months[used[which] // 256 % len(months), 0] + card
        )
        after = self._picking(self._after_turn(drawn, LAST_TURN), two, LAST_TURN)[:, 0, 0]
        values = np.zeros((4, len(used), after.shape[1]), np.float32)
        values[card, which] = after
        examples[used], by_case = np.arange(len(used)), values.sum(axis=0)
        sums = np.zeros((len(kinds), after.shape[1]), np.float32)
        for month_cases in cases:
            sums += by_case.take(examples.take(month_cases), axis=0)
        return sums[:, None, None]

    def _after_turn(self, drawn: _States, turn: int) -> Array:
        base, terms = self._bases(drawn.own, drawn.own_calls), self._terms
        may_stop = (base > drawn.old_base) & (base >= terms["minimum_to_stop"])
        pays = payout(base, drawn.own_calls, drawn.other_calls, terms)
        if turn == LAST_TURN:
            return self._certain(np.where(may_stop, pays, self._run_out(drawn, base)), turn)
        calls = drawn.own_calls + drawn.other_calls * terms["koikoi_limit_shared"]
        at_limit = (terms["koikoi_limit"] > 0) & (calls >= terms["koikoi_limit"])
        is_free = ~(may_stop & (at_limit | (turn == LAST_TURN - 1)))
        free, stops = np.flatnonzero(is_free), np.flatnonzero(may_stop)
        if not len(free):
            certain: Array = self._certain(pays, turn) * self._possible(drawn, turn)[..., None]
            return certain
        table, same = self._going_on(drawn.take(free), may_stop[free], turn)
        values: Array = table[same[(is_free.cumsum() - 1).clip(0)]]
        for part in parts(stops, _MOST_NUMBERS // values[0].size):
            stopping = self._certain(pays[part], turn) * self._possible(drawn.take(part), turn)[..., None]
            asked = is_free[part]
            stopping[asked] = self._better(values[part[asked]], stopping[asked], turn)
            values[part] = stopping
        return values

    def _going_on(self, drawn: _States, calling: Array, turn: int) -> tuple[Array, Array]:
        """The values of the distinct states, and which is each one's."""
        calls, last = drawn.own_calls + calling, np.where(calling, -1, -drawn.called_last)
        handed = drawn.hidden, drawn.field, drawn.other, drawn.own, drawn.other_calls, calls, last
        # Many orders of play lead to one state.
        first, same = _distinct(*handed)
        states = _States(*handed, drawn.other_base, drawn.old_base).take(first)
        states = states._replace(other_base=self._bases(states.other, states.other_calls))
        # A few at a time, to save memory. Those with the same captures lead to the same states later.
        order, table = np.lexsort((states.hidden, states.own, states.other)), None
        for part in parts(order, _AT_ONCE[turn + 1] * 3 // len(self._columns)):
            values = self._after_plays(states.take(part), turn + 1)
            if values.shape[2] > 1:  # Of two cards, either may be played.
                values = self._better(values, values.swapaxes(1, 2), turn + 1)
            count, played, kept, mine, size = values.shape
            if table is None:
                table = np.empty((len(order), mine, played * kept, size), np.float32)
            table[part] = values.reshape(count, played * kept, mine, size).swapaxes(1, 2)
        assert table is not None
        return table, same

    def _run_out(self, drawn: _States, base: Array) -> Array:
        """The result for the last to move, who is never the dealer."""
        bases, calls = np.stack([base, drawn.other_base]), np.stack([drawn.own_calls, drawn.other_calls])
        return exhausted(bases, calls, drawn.called_last, np.array([False]), self._terms)

    def _certain(self, results: Array, turn: int) -> Array:
        distinct, same = np.unique(results * self._sign(turn), return_inverse=True)
        forecasts = self._stakes.certain(np.zeros_like(distinct), distinct) @ self._narrowing
        values: Array = forecasts[same, None, None]
        return values

    def _picking(self, values: Array, two: Array, turn: int) -> Array:
        """The values of `laying`'s states, with the better of two matches taken."""
        first, second = np.split(values, [len(values) - len(two)])
        first[two] = self._better(first[two], second, turn)
        return first

    def _better(self, first: Array, second: Array, turn: int) -> Array:
        """What the mover prefers, for each card that it may keep. Between equals it tosses a coin."""
        one, two = (self._sign(turn) * each[..., -1] @ self._belief(turn) for each in (first, second))
        share = np.where(np.isclose(one, two, _EQUAL, _EQUAL), 0.5, one > two).astype(np.float32)[
            ..., None, None
        ]
        values: Array = first * share + second * (1 - share)
        return values

    def _sign(self, turn: int) -> int:
        return -1 if (turn - self._turn) % 2 else 1

    def _belief(self, turn: int) -> Array:
        """The mover's weight for each hand of the other side."""
        one = self._weights if self._sign(turn) > 0 else np.ones(len(self._cards))
        return np.ones(1) if turn == LAST_TURN else np.outer(one, one).ravel() if turn == FIRST_TURN else one

    def _possible(self, states: _States, turn: int) -> Array:
        """Which kept cards and other hands can go together."""
        hidden = self._is_hidden(states)
        if turn == LAST_TURN - 1:
            return hidden[:, None]
        pairs: Array = hidden[:, :, None] & hidden[:, None] & ~np.eye(len(self._cards), dtype=bool)
        if turn == FIRST_TURN:
            pairs = (pairs[:, :, :, None] & pairs[:, :, None] & pairs[:, None]).reshape(*hidden.shape, -1)
        return pairs

    def _is_hidden(self, states: _States) -> Array:
        hidden: Array = states.hidden[:, None] & _BITS[self._cards] > 0
        return hidden

    def _bases(self, held: Array, calls: Array) -> Array:
        keys, same = np.unique(held * 2 + (calls > 0), return_inverse=True)
        for key in set(keys.tolist()) - self._known_bases.keys():
            self._known_bases[key] = self._scorer.base(key >> 1, bool(key & 1))
        bases: Array = np.array([self._known_bases[key] for key in keys.tolist()], np.int32)[same]
        return bases
