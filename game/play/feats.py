"""Each host's feat, and whether a match has it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..engine import Card, Kind, Match, events
from ..engine.cards import Cards, cards, of_kind, of_month
from ..locale import N_


class RoundFacts(NamedTuple):
    """A finished round, from the player's side."""

    captured: frozenset[Card]
    turns: int
    points: int
    """0 unless the player won it."""
    called: bool
    host_called: bool
    behind: bool
    """After it."""
    match_won: bool


class Feat(NamedTuple):
    text: str
    """A message of the catalogues."""
    done_in: Callable[[RoundFacts], bool]


def _captures(wanted: Cards, count: int | None = None) -> Callable[[RoundFacts], bool]:
    return lambda round: len(round.captured.intersection(wanted)) >= (count or len(wanted))


# They name cards and calls rather than yaku, so that a player's own rules cannot switch one off.
FEATS = {
    "crane": Feat(N_("Capture three brights in one round."), _captures(of_kind(Kind.BRIGHT), 3)),
    "warbler": Feat(N_("Capture five ribbons in one round."), _captures(of_kind(Kind.RIBBON), 5)),
    "fox": Feat(N_("Call koi-koi, and win that round."), lambda round: round.called and round.points > 0),
    "cuckoo": Feat(
        N_("Win a round in which the Cuckoo has called."),
        lambda round: round.host_called and round.points > 0,
    ),
    "carp": Feat(N_("Fall behind, and then win the match."), lambda round: round.behind and round.match_won),
    "butterfly": Feat(N_("Capture five animals in one round."), _captures(of_kind(Kind.ANIMAL), 5)),
    "boar": Feat(
        N_("Capture the boar, the deer and the butterflies in one round."), _captures(cards("7-1 10-1 6-1"))
    ),
    "goose": Feat(N_("Capture ten chaff in one round."), _captures(of_kind(Kind.CHAFF), 10)),
    "tanuki": Feat(N_("Capture the sake cup and the moon in one round."), _captures(cards("9-1 8-1"))),
    "deer": Feat(
        N_("Win a round within your first four turns."),
        lambda round: round.points > 0 and 0 < round.turns <= 4,
    ),
    "frog": Feat(N_("Capture all four willows in one round."), _captures(of_month(11))),
    "phoenix": Feat(N_("Win a round of 10 points or more."), lambda round: round.points >= 10),
}


def has_feat(host: str, match: Match, seat: int = 0) -> bool:
    return any(map(FEATS[host].done_in, _rounds(match, seat)))


def _rounds(match: Match, seat: int) -> Iterator[RoundFacts]:
    captured: set[Card] = set()
    turns, match_won = 0, match.result.winner == seat
    for event in match.events():
        if isinstance(event, events.Played):
            turns += event.seat == seat
        elif isinstance(event, events.Captured) and event.seat == seat:
            captured |= {event.card, *event.taken}
        elif isinstance(event, events.RoundOver):
            result, behind = event.result, event.scores[seat] < event.scores[1 - seat]
            points = result.points if result.winner == seat else 0
            called, host_called = result.koikoi[seat] > 0, result.koikoi[1 - seat] > 0
            yield RoundFacts(frozenset(captured), turns, points, called, host_called, behind, match_won)
            captured, turns = set(), 0
