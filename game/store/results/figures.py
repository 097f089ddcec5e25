"""What the results count, and what one match adds to them."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from ...engine import Match, Rules, events
from ...engine.cards import Cards
from ...engine.yaku import YAKU
from ...play.board import Board
from ...play.journal import Cause, Save
from ...play.players import Remote
from ...play.setup import Mode

HOUSE = "house"


class Outcome(IntEnum):
    WIN = 0
    LOSS = 1
    TIE = 2
    ABANDONED = 3
    """The player left, or ran out of time."""
    INTERRUPTED = 4
    """The opponent did, or the connection was lost. It counts neither for the player nor against."""


class Scope(NamedTuple):
    """A selection of matches."""

    rules: str = "all"
    """Or a preset, or `HOUSE`."""
    unaided: bool = False
    """Leaves out practice, and matches with a hint or a take-back."""

    @property
    def key(self) -> str:
        return self.rules + " unaided" * self.unaided


EVERY_MATCH = Scope()
STUDIES = Scope("studies")
"""They are listed here alone, and have no figures."""


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0
    abandoned: int = 0
    best: int | None = None
    """The highest final score."""

    @property
    def finished(self) -> int:
        return self.wins + self.losses + self.ties

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.wins + other.wins,
            self.losses + other.losses,
            self.ties + other.ties,
            self.abandoned + other.abandoned,
            max((best for best in (self.best, other.best) if best is not None), default=None),
        )


class Streaks(NamedTuple):
    """Wins in a row. A loss, a tie or abandoning ends a streak."""

    current: int = 0
    longest: int = 0


class Calls(NamedTuple):
    rounds: int = 0
    """In which the player called koi-koi."""
    paid: int = 0
    """Those of them won for more than a stop at the first call would have paid."""
    gain: int = 0
    """Points, own less the opponent's, against stopping every time."""


class Point(NamedTuple):
    """A finished match on the chart."""

    time: int
    outcome: int
    margin: int


class Figures(NamedTuple):
    matches: int
    tallies: dict[tuple[str, int], Tally]
    """By the opponent's kind and the match's length."""
    streaks: Streaks
    calls: Calls
    yaku: dict[str, int]
    recent: list[Point]
    """Oldest first."""


def rule_set(rules: Rules) -> str:
    """The preset, if only the length of the match departs from it; otherwise `HOUSE`."""
    return rules.nearest_preset if rules.to_json().keys() <= {"preset", "rounds"} else HOUSE


def scopes(save: Save) -> list[Scope]:
    if save.setup.mode is Mode.STUDY:
        return [STUDIES]
    aided = save.setup.aids.take_backs or save.aids_used
    return [
        Scope(rules, unaided)
        for rules in (Scope().rules, rule_set(save.match.rules))
        for unaided in ((False,) if aided else (False, True))
    ]


def opponent(save: Save, seat: int) -> str:
    """The kind that the match counts against. A CPU level answers only for matches that it played whole."""
    return Remote.kind if save.setup.mode is Mode.TAKEN_OVER else save.setup.kinds[1 - seat]


def outcome(save: Save, seat: int) -> Outcome:
    if save.match.finished:
        return {seat: Outcome.WIN, None: Outcome.TIE}.get(save.match.result.winner, Outcome.LOSS)
    ending = save.ending
    if ending and ending.seat is not None and save.setup.mode is Mode.RATED:
        return Outcome.LOSS if ending.seat == seat else Outcome.WIN
    blameless = ending and (ending.cause is Cause.DISCONNECTED or ending.seat == 1 - seat)
    return Outcome.INTERRUPTED if blameless else Outcome.ABANDONED


def calls_and_yaku(match: Match, seat: int) -> tuple[Calls, Counter[str]]:
    """How a seat's calls came out, and in how many of the finished rounds it made each yaku."""
    rounds = list(finished_rounds(match, seat))
    gains = [gain for gain, _made in rounds if gain is not None]
    made = Counter(key for _gain, made in rounds for key in made)
    return Calls(len(gains), sum(gain > 0 for gain in gains), sum(gains)), made


def finished_rounds(match: Match, seat: int) -> Iterator[tuple[int | None, dict[str, Cards]]]:
    """Of each, what a seat gained by calling, if it called, and its yaku with the cards that made them."""
    board = Board(match.rules)
    passed_up: int | None = None
    held: dict[str, Cards] = {}
    for event in match.events():
        if event == events.Called(seat) and passed_up is None:
            passed_up = board.payout(seat).points
        board.apply(event)
        if isinstance(event, events.YakuMade) and event.seat == seat:
            held = {key: board.yaku_cards(seat, key) for key in event.yaku} | held
        elif isinstance(event, events.RoundOver):
            won, points = event.result.winner == seat, event.result.points
            held = {key: board.yaku_cards(seat, key) for key in event.result.yaku if won} | held
            for key in [key for key in held if YAKU[key].grows_from]:
                # A set that grows is paid under its count's key, before the count itself is reached.
                held[key] = board.yaku_cards(seat, key)
                if len(held[key]) < YAKU[key].needed:
                    del held[key]
            yield None if passed_up is None else (points if won else -points) - passed_up, held
            passed_up, held = None, {}
