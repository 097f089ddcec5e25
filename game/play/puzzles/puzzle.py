"""A position to solve, with the worth of every move, and its stored form."""

import hashlib
import json
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ...cpu import OPPONENTS
from ...cpu.themes import Theme
from ...engine import Card, InvalidInput, Match, Phase, Record, Rules, View
from ...engine.cards import pick_options
from ...engine.errors import quoted
from ...engine.shapes import bounded, expect, member, stamped
from ..names import clean_name
from ..players import Cpu, Player, Remote
from ..rows import from_rows
from .notation import decode_rounds, encode_rounds

FORMAT, VERSION = "koikoi-puzzles", 1
COLLECTION = Path(__file__).with_name("puzzles.json")
MOST_RATING = 9999


class Difficulty(IntEnum):
    """Each is its lowest rating."""

    EASY = 0
    MEDIUM = 1000
    HARD = 1400

    @staticmethod
    @cache
    def of(rating: int) -> "Difficulty":
        return max(each for each in Difficulty if each <= rating)


def view_at(record: Record) -> View:
    """Of the seat that is to move at its end."""
    match = Match.from_record(record)
    if match.to_move is None:
        raise InvalidInput("nobody is to move")
    return match.view(match.to_move)


def whole_moves(view: View) -> list[str]:
    """The legal moves. A hand card that matches two is listed with each pick: "3-1 3-4"."""
    if view.phase is not Phase.PLAY:
        return list(map(str, view.legal))
    return [
        f"{card} {pick}".strip()
        for card in view.legal_cards
        for pick in pick_options(card, view.field) or ("",)
    ]


def cards_of(view: View, move: str) -> tuple[Card, ...]:
    """The card that a whole move lays, and then those that it takes. Empty for a call or a stop."""
    if view.phase is Phase.DECIDE:
        return ()
    named = tuple(map(Card, move.split()))
    if view.pending or len(named) > 1:
        return (*filter(None, [view.pending]), *named)
    return (*named, *(card for card in view.field if card.month == named[0].month))


def _id(first_dealer: int, rounds: str) -> str:
    return hashlib.sha256(f"{first_dealer} {rounds}".encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Puzzle:
    record: Record
    """It ends at the position."""
    theme: Theme
    chances: dict[str, float]
    """The chance to win the match after each whole move."""
    right: tuple[str, ...]
    """Best first."""
    rival: str
    """The wrong move that the explanation argues against: the most tempting, or the one that was played."""
    rating: int = 0
    """A player's own mistake has none."""
    opponent: str = "master"
    """A level, a host or a person's name."""

    @cached_property
    def id(self) -> str:
        return _id(self.record.first_dealer, encode_rounds(self.record.rounds))

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(self.rating)

    @property
    def other_player(self) -> Player:
        return Cpu(self.opponent) if self.opponent in OPPONENTS else Remote(self.opponent)

    @property
    def view(self) -> View:
        return view_at(self.record)

    def check(self) -> None:
        """Raises `InvalidInput` unless it can be played."""
        moves = set(whole_moves(self.view))
        if moves != self.chances.keys() or not self.right or not {*self.right, self.rival} <= moves:
            raise InvalidInput("the moves do not fit the position")
        if self.rival in self.right or not all(0 <= chance <= 1 for chance in self.chances.values()):
            raise InvalidInput("the answer makes no sense")

    def to_json(self) -> dict[str, Any]:
        return {
            "theme": str(self.theme),
            **({"rating": self.rating} if self.rating else {"opponent": self.opponent}),
            "right": list(self.right),
            "rival": self.rival,
            "chances": {move: round(chance, 4) for move, chance in self.chances.items()},
            "rules": self.record.rules.to_json(),
            "first_dealer": self.record.first_dealer,
            "rounds": encode_rounds(self.record.rounds),
        }

    @staticmethod
    def from_json(value: object) -> "Puzzle":
        """Checks the form; `check` referees the position."""
        data = {"rating": 0, "opponent": "master"} | expect(value, dict, "a puzzle")
        if (theme := member(data, "theme", str)) not in list(Theme):
            raise InvalidInput(f"unknown theme {quoted(theme)}")
        rules, rounds = Rules.from_json(member(data, "rules", dict)), member(data, "rounds", str)
        return Puzzle(
            Record(rules, ("", ""), bounded(data, "first_dealer", 0, 1), decode_rounds(rounds)),
            Theme(theme),
            from_rows(dict[str, float], member(data, "chances", dict)),
            from_rows(tuple[str, ...], member(data, "right", list)),
            member(data, "rival", str),
            bounded(data, "rating", 0, MOST_RATING),
            clean_name(member(data, "opponent", str)),
        )


class Listed(NamedTuple):
    """Enough of a puzzle to count and to choose it. Decoding them all would take several frames."""

    id: str
    theme: Theme
    rating: int
    difficulty: Difficulty
    stored: dict[str, Any]

    @staticmethod
    def of(stored: dict[str, Any]) -> "Listed":
        key, rating = _id(stored["first_dealer"], stored["rounds"]), stored["rating"]
        return Listed(key, Theme(stored["theme"]), rating, Difficulty.of(rating), stored)

    def puzzle(self) -> Puzzle:
        return Puzzle.from_json(self.stored)


@cache
def collection() -> tuple[Listed, ...]:
    """The shipped puzzles."""
    data = stamped(json.loads(COLLECTION.read_bytes()), "the puzzles", FORMAT, VERSION)
    return tuple(map(Listed.of, data["puzzles"]))
