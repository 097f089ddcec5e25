"""A rule of thumb for `hard`: who is likely to end up with each card."""

from functools import lru_cache
from typing import NamedTuple

# Of a card on the field: the chance that it is...
_TAKEN_WITH_MY_MATCH = 0.9
_TAKEN_BEFORE_MY_MATCH = 0.35
_TAKEN_WITH_THEIR_MATCH = 0.7
_TAKEN_BY_A_DRAW = 0.55
# Of a card in my hand, with no match on the field yet.
_FINDS_A_MATCH = 0.25
_FINDS_EACH_HIDDEN_MATCH = 0.085
_PAIRED_IN_HAND = 0.2
_DISCARDED_AND_LOST = 0.25
# Of a hidden card that comes into play: (mine, theirs), by who is waiting for its month.
_I_WAIT, _FIELD_WAITS, _NOBODY_WAITS = (0.42, 0.23), (0.23, 0.51), (0.23, 0.37)
# With this many turns left, a player gets half of what there would be time for.
_HALF_TIME = 1.5


class Layout(NamedTuple):
    """Where the cards are, as `bits`. The rest are hidden."""

    hand: int
    field: int
    mine: int
    theirs: int


class Forecast(NamedTuple):
    """By card number, the chance that each player has captured the card before the round is over."""

    mine: list[float]
    theirs: list[float]


class _Remaining(NamedTuple):
    my_turns: int
    their_turns: int
    hidden_cards: int


def forecast(layout: Layout, their_turns: int, hidden_cards: int) -> Forecast:
    hand, field, mine, theirs = layout
    time, found = _Remaining(hand.bit_count(), their_turns, max(hidden_cards, 1)), Forecast([], [])
    for at in range(0, 48, 4):
        own, other = _month_chances(
            hand >> at & 15, field >> at & 15, mine >> at & 15, theirs >> at & 15, time
        )
        found.mine.extend(own)
        found.theirs.extend(other)
    return found


@lru_cache(maxsize=1 << 13)
def _month_chances(
    hand: int, field: int, mine: int, theirs: int, time: _Remaining
) -> tuple[tuple[float, ...], ...]:
    """My chances and theirs for the four cards of a month."""
    hidden = 4 - (hand | field | mine | theirs).bit_count()
    in_hand, on_field, out_of_sight = _chances_by_place(hand.bit_count(), field.bit_count(), hidden, time)

    def chances(bit: int) -> tuple[float, float]:
        if bit & (mine | theirs):
            return (1.0, 0.0) if bit & mine else (0.0, 1.0)
        return in_hand if bit & hand else on_field if bit & field else out_of_sight

    return tuple(zip(*map(chances, (1, 2, 4, 8)), strict=True))


@lru_cache(maxsize=1 << 12)
def _chances_by_place(held: int, lying: int, hidden: int, time: _Remaining) -> list[tuple[float, float]]:
    """(Mine, theirs) for a card in my hand, on the field and hidden, by how many of its month are where."""
    my_turns, their_turns, hidden_cards = time
    they_match = 1 - (1 - their_turns / hidden_cards) ** hidden

    if held:
        lost = _TAKEN_BEFORE_MY_MATCH * they_match / max(lying, 1)
        on_field = _TAKEN_WITH_MY_MATCH * (1 - lost), lost
    else:
        lost = _TAKEN_WITH_THEIR_MATCH * they_match
        drawn = (1 - lost) * _TAKEN_BY_A_DRAW * (1 - max(1 - my_turns / hidden_cards, 0) ** hidden)
        on_field = drawn, lost + drawn

    if lying:
        stranded = _TAKEN_BEFORE_MY_MATCH * they_match / lying**2
        in_hand = _TAKEN_WITH_MY_MATCH * (1 - stranded), stranded * _DISCARDED_AND_LOST
    elif hidden:
        found = _FINDS_A_MATCH + _FINDS_EACH_HIDDEN_MATCH * hidden + _PAIRED_IN_HAND * (held > 1)
        in_hand = found, _DISCARDED_AND_LOST * they_match
    else:
        in_hand = _TAKEN_WITH_MY_MATCH**3, 0.0

    # Their hand and both players' draws come into play; the rest of the stock never does.
    appears = min((2 * their_turns + my_turns) / hidden_cards, 1)
    mine, theirs = _I_WAIT if held > lying else _FIELD_WAITS if lying > held else _NOBODY_WAITS

    my_time, their_time = (turns / (turns + _HALF_TIME) for turns in (my_turns, their_turns))
    places = in_hand, on_field, (appears * mine, appears * theirs)
    return [(own * my_time, other * their_time) for own, other in places]
