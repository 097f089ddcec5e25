"""Whether a yaku can still be made in this round, for any hidden cards and any play of both sides.

A quick bound, month by month, rules out most impossible yaku. It ignores the order of the steps, which
matters as they run out, so later in a round it only guides a search for a line of play that makes the yaku.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from ..engine import Card, View
from ..engine.cards import bits
from ..engine.scoring import Scorer, at_call_limit
from ..engine.view import Turn
from .goals import Goal, goals

SEARCHED_STEPS = 16
"""Cards still to be played or drawn, up to the end of the seat's last turn."""
_EXHAUSTIVE_STEPS = 8
_MOST_STATES = 100
"""A longer search gives up after so many, and the yaku counts as possible."""

_ALL = (1 << 48) - 1
_NEVER = 99


class _Step(NamedTuple):
    """One card is shown, and laid or captured."""

    seat: int
    pool: int
    """The cards that it may be."""
    ends_turn: bool


class _State(NamedTuple):
    field: int
    held: tuple[int, int]
    calls: tuple[int, int]
    held_before: int
    """The captures of the seat to move, when its turn began."""


class _Target(NamedTuple):
    seat: int
    key: str
    extra: int
    ways: list[Goal]


class Reach:
    """The rest of a round, as far as it is known. A hand card that cannot be seen is None."""

    def __init__(
        self,
        scorer: Scorer,
        hands: Sequence[Sequence[Card | None]],
        field: Iterable[Card],
        captured: Sequence[Sequence[Card]],
        calls: Sequence[int],
        turn: Turn | None,
    ) -> None:
        """Without a `turn` the round is over."""
        self.scorer = scorer
        self.held = bits(captured[0]), bits(captured[1])
        self.called = calls[0] > 0, calls[1] > 0
        self.searches = True
        """Without the search, answers are quick, and some impossible yaku count as possible."""
        self._start = _State(bits(field), self.held, (calls[0], calls[1]), 0)
        self._steps: list[_Step] = []
        self._unseen = 0
        if turn:
            self._plan(hands, turn)

    @staticmethod
    def of(view: View) -> "Reach":
        hidden = [None] * view.opponent_hand_size
        hands = (hidden, view.hand) if view.seat else (view.hand, hidden)
        return Reach(view.scorer, hands, view.field, view.captured, view.koikoi, view.turn)

    def _plan(self, hands: Sequence[Sequence[Card | None]], turn: Turn) -> None:
        seat, start = turn.seat, self._start
        known = [bits(card for card in hand if card) for hand in hands]
        shown = bits(card for card in (turn.play, turn.draw) if card)
        self._unseen = _ALL & ~(start.field | sum(self.held) | sum(known) | shown)
        taken = shown | bits((*(turn.play_takes or ()), *(turn.draw_takes or ())))
        self._start = start._replace(held_before=self.held[seat] & ~taken)
        if turn.play and turn.play_takes is None:
            self._steps.append(_Step(seat, turn.play.bit, False))
        if turn.play and turn.draw_takes is None:
            self._steps.append(_Step(seat, turn.draw.bit if turn.draw else self._unseen, True))
        elif turn.play:
            settled = self._start._replace(held_before=self.held[seat]) if turn.call else self._start
            if not (going_on := self._after_turn(settled, seat)):
                return
            self._start = going_on
        for count in range(len(hands[0]) + len(hands[1])):
            mover = (seat + bool(turn.play) + count) % 2
            self._steps += _Step(mover, known[mover] or self._unseen, False), _Step(mover, self._unseen, True)

    def can_make(self, seat: int, key: str, including: Card | None = None) -> bool:
        """Whether the seat can hold the yaku, and that card too, at the end of this turn or a later one."""
        steps = list(self._steps)
        while steps and steps[-1].seat != seat:
            steps.pop()
        extra = including.bit if including else 0
        ways = [goal.including(extra) for goal in goals(self.scorer, key, self.held[seat])]
        if not steps or not self._within_bound(seat, ways, self._start, steps):
            return False
        if len(steps) > SEARCHED_STEPS or not self.searches:
            return True
        target = _Target(seat, key, extra, ways)
        limited = bool(self.scorer.rules.koikoi_limit)
        return self._search(target, steps, False) and (not limited or self._search(target, steps, True))

    def _search(self, target: _Target, steps: list[_Step], limited: bool) -> bool:
        """Whether some line of play makes the yaku. With `limited`, the call limit can force a stop."""
        seat, key, extra, ways = target
        concerned = reduce(or_, (goal.cards | goal.forbidden for goal in ways)) & ~sum(self.held)
        months = sum(15 << shift for shift in range(0, 48, 4) if concerned >> shift & 15)
        if self.scorer.rules.sake_cup == "either" and key == "chaff":
            months = _ALL  # An animal of any month may claim the cup.
        tried: set[_State] = set()

        def made(state: _State) -> bool:
            return state.held[seat] & extra == extra and key in self.scorer.yaku(state.held[seat])

        def search(state: _State, left: list[_Step]) -> bool:
            if len(tried) > _MOST_STATES and len(steps) > _EXHAUSTIVE_STEPS:
                return True
            step, rest = left[0], left[1:]
            pool = step.pool & ~(state.field | sum(state.held))
            # Unless a stop can be forced, one card stands for all those of the other months.
            useful, idle = (
                list(_single_bits(pool & months)),
                list(_single_bits(pool & ~months))[: None if limited else 1],
            )
            for after in _outcomes(state, step.seat, useful + idle if step.seat == seat else idle + useful):
                if step.ends_turn and step.seat == seat and made(after):
                    return True
                going_on = self._after_turn(after, step.seat) if step.ends_turn and limited else after
                if rest and going_on and going_on not in tried:
                    tried.add(going_on)
                    if self._within_bound(seat, ways, going_on, rest) and search(going_on, rest):
                        return True
            return False

        return search(self._start, steps)

    def _after_turn(self, state: _State, seat: int) -> _State | None:
        """The next turn's start, after a call if one is due. None if the seat has to stop."""
        rules, calls = self.scorer.rules, list(state.calls)
        if rules.koikoi_limit and state.held[seat] != state.held_before:
            base = self.scorer.base(state.held[seat], calls[seat] > 0)
            if base >= rules.minimum_to_stop and base > self.scorer.base(state.held_before, calls[seat] > 0):
                if at_call_limit(rules, calls[seat], calls[1 - seat]):
                    return None
                calls[seat] += 1
        return _State(state.field, state.held, (calls[0], calls[1]), state.held[1 - seat])

    def _within_bound(self, seat: int, ways: list[Goal], state: _State, steps: list[_Step]) -> bool:
        """Whether some goal might be met if the steps could be taken in any order."""
        hidden = ~(state.field | state.held[0] | state.held[1])
        known, chances = [0, 0], [0, 0]
        for step in steps:
            if step.pool == self._unseen:
                chances[step.seat] += 1
            else:
                known[step.seat] |= step.pool & hidden
        places = state.field, known[seat], known[1 - seat], self._unseen & hidden
        return any(
            _enough_hidden_cards(goal, state.held[seat], places, chances[seat], sum(chances)) for goal in ways
        )


def _single_bits(cards: int) -> Iterator[int]:
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest


def _takes(matching: int) -> Iterable[int]:
    return _single_bits(matching) if matching.bit_count() == 2 else (matching,)


def _outcomes(state: _State, seat: int, cards: list[int]) -> Iterator[_State]:
    field, held, calls, before = state
    for card in cards:
        for taken in _takes(field & 15 << (card.bit_length() - 1) // 4 * 4):
            won = taken and taken | card
            now = (held[0], held[1] | won) if seat else (held[0] | won, held[1])
            yield _State(field ^ (taken or card), now, calls, before)


def _enough_hidden_cards(
    goal: Goal, held: int, places: tuple[int, int, int, int], own: int, both: int
) -> bool:
    """Whether `own` hidden cards shown by the seat, and `both` by either side, could be enough."""
    if held & goal.forbidden:
        return False
    short = max(goal.needed - (held & goal.counted).bit_count(), 0)
    masks = (*places, goal.required & ~held, goal.forbidden, goal.counted if short else 0)
    # For each number of counted cards gained: the fewest hidden cards of the seat's own, and of both sides.
    cheapest = {0: (0, 0)}
    for shift in range(0, 48, 4):
        if (masks[4] | masks[6]) >> shift & 15:
            merged: dict[int, tuple[int, int]] = {}
            for gain, mine, total in _month_costs(*[mask >> shift & 15 for mask in masks]):
                for count, (mine_before, total_before) in cheapest.items():
                    if mine + mine_before <= own and total + total_before <= both:
                        reached = min(count + gain, short)
                        best = merged.get(reached, (_NEVER, _NEVER))
                        merged[reached] = min(best[0], mine + mine_before), min(best[1], total + total_before)
            cheapest = merged
            if not cheapest or (short in cheapest and not masks[4] >> shift + 4):
                break
    return short in cheapest


@cache
def _month_costs(
    field: int, own: int, other: int, unseen: int, required: int, forbidden: int, counted: int
) -> tuple[tuple[int, int, int], ...]:
    """The fewest hidden cards, the seat's and both sides', for each number of a month's counted cards."""
    prices: dict[int, tuple[int, int]] = {}
    for won, mine, total in _month_outcomes(field, own, other, unseen):
        if won & required == required and not won & forbidden:
            best = prices.get(gain := (won & counted).bit_count(), (_NEVER, _NEVER))
            prices[gain] = min(best[0], mine), min(best[1], total)
    return tuple((gain, *price) for gain, price in prices.items())


@cache
def _month_outcomes(field: int, own: int, other: int, unseen: int) -> frozenset[tuple[int, int, int]]:
    """Each set of one month's cards that the seat may win, with the hidden cards that it and both show."""
    outcomes = {(0, 0, 0)}
    for by_seat, pool in ((True, own | unseen), (False, other | unseen)):
        for card in _single_bits(pool):
            price = int(bool(card & unseen))
            for taken in _takes(field):
                won = taken | card if taken and by_seat else 0
                later = _month_outcomes(field ^ (taken or card), own & ~card, other & ~card, unseen & ~card)
                outcomes |= {
                    (won | more, mine + price * by_seat, total + price) for more, mine, total in later
                }
    return frozenset(outcomes)
