"""How a host takes each event. It reads nothing of a deal, the one event that holds hidden cards."""

from collections.abc import Container
from typing import NamedTuple

from ....engine import DECK, Card, Kind, events
from ....engine.cards import cards, of_month
from ...common.portraits import Expression
from ...text.host_lines import LINES, Topic


def _all(kind: Kind) -> list[Card]:
    return [card for card in DECK if card.kind is kind]


_LOVED: dict[str, Container[Card]] = {
    "crane": _all(Kind.BRIGHT),
    "warbler": _all(Kind.RIBBON),
    "fox": cards("1-2 2-2 3-2 3-1 6-2 9-2 10-2 9-1"),
    "cuckoo": cards("2-1 4-1 8-2 11-2"),
    "carp": of_month(5),
    "butterfly": _all(Kind.ANIMAL),
    "boar": cards("6-1 7-1 10-1"),
    "goose": _all(Kind.CHAFF),
    "tanuki": cards("9-1"),
    "deer": of_month(10),
    "frog": of_month(11),
    "phoenix": cards("12-1"),
}
_QUIET_TURNS = 6
"""Of either player, after the greeting or a remark, before it speaks of a card."""


class Reaction(NamedTuple):
    expression: Expression
    topic: Topic | None = None


class Reactions:
    """No line is said twice in a match. In a round it speaks once at most of a card, a call and the end."""

    def __init__(self, host: str, seat: int) -> None:
        self._host, self._seat = host, seat
        self._said: set[Topic] = set()
        self._said_in_round: set[Topic] = set()
        self._turns_quiet = 1

    def to(self, event: events.Event) -> Reaction | None:
        match event:
            case events.Dealt():
                self._said_in_round.clear()
            case events.TurnBegan():
                self._turns_quiet += 1
            case events.Captured():
                return self._to_capture(event)
            case events.YakuMade(seat):
                return Reaction("pleased" if seat == self._seat else "shaken")
            case events.Called(seat):
                own, silent = seat == self._seat, bool(self._said_in_round & {"calls", "dared"})
                return self._say("calling" if own else "thinking", "calls" if own else "dared", silent)
            case events.RoundOver(result) if result.winner is not None:
                won = result.winner == self._seat
                return self._say(
                    "pleased" if won else "shaken", "won" if won else "lost", not self._turns_quiet
                )
        return None

    def _to_capture(self, event: events.Captured) -> Reaction | None:
        loved = [card in _LOVED[self._host] for card in (event.card, *event.taken)]
        # Nearly every capture has some chaff.
        if not (all if self._host == "goose" else any)(loved):
            return None
        own = event.seat == self._seat
        silent = self._turns_quiet < _QUIET_TURNS or bool(self._said_in_round)
        return self._say("pleased" if own else "shaken", "prize" if own else "robbed", silent)

    def _say(self, expression: Expression, topic: Topic, silent: bool) -> Reaction:
        if silent or topic in self._said or topic not in LINES[self._host]:
            return Reaction(expression)
        self._said.add(topic)
        self._said_in_round.add(topic)
        self._turns_quiet = 0
        return Reaction(expression, topic)
