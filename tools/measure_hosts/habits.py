"""The figure by which each host's style shows: of the choices that allow a thing, how often it is done."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.cpu.hard import winner_after_stop
from game.cpu.hosts.likings import VIEWING_CARDS, captures, needed_by_opponent
from game.cpu.hosts.styles import is_behind
from game.engine import Card, Kind, Phase, View
from game.engine.cards import SAKE_CUP, of_kind, of_month
from game.engine.view import KOIKOI

Test = Callable[[View, str], bool | None]
"""Whether a move does the thing. None if the choice has nothing to do with it."""


class Habit(NamedTuple):
    host: str
    words: str
    test: Test


def takes(wanted: Callable[[View], Collection[Card]]) -> Test:
    def test(view: View, move: str) -> bool | None:
        some = wanted(view)
        won = {
            each: max((sum(card in some for card in way) for way in captures(view, each)), default=0)
            for each in view.legal_cards
        }
        return won[Card(move)] == max(won.values()) if len(set(won.values())) > 1 else None

    return test


def calls(when: Callable[[View], bool]) -> Test:
    def test(view: View, move: str) -> bool | None:
        is_free = view.phase is Phase.DECIDE and winner_after_stop(view) is None
        return move == KOIKOI if is_free and when(view) else None

    return test


def waits(view: View, move: str) -> bool | None:
    if view.phase is Phase.PLAY and len({bool(captures(view, each)) for each in view.legal_cards}) > 1:
        return not captures(view, Card(move))
    return None


HABITS = (
    Habit("crane", "takes a bright", takes(lambda view: of_kind(Kind.BRIGHT))),
    Habit("warbler", "takes the most ribbons", takes(lambda view: of_kind(Kind.RIBBON))),
    Habit("fox", "breaks a set that the opponent has begun", takes(needed_by_opponent)),
    Habit("cuckoo", "calls at its first chance in a round", calls(lambda view: not view.koikoi[view.seat])),
    Habit("cuckoo", "calls again", calls(lambda view: view.koikoi[view.seat] > 0)),
    Habit("carp", "calls while behind", calls(is_behind)),
    Habit("carp", "calls while level or ahead", calls(lambda view: not is_behind(view))),
    Habit("butterfly", "takes the most animals", takes(lambda view: of_kind(Kind.ANIMAL))),
    Habit("boar", "calls", calls(lambda view: True)),
    Habit("goose", "takes the most chaff", takes(lambda view: of_kind(Kind.CHAFF))),
    Habit("tanuki", "takes the cup, the moon or the curtain", takes(lambda view: VIEWING_CARDS)),
    Habit("tanuki", "calls with the cup", calls(lambda view: SAKE_CUP in view.captured[view.seat])),
    Habit("deer", "calls", calls(lambda view: True)),
    Habit("frog", "takes willow", takes(lambda view: of_month(11))),
    Habit("phoenix", "discards when it could capture", waits),
)
