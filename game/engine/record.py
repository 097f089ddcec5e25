"""A match as its rules, deals and choices."""

from dataclasses import dataclass, replace
from typing import Any

from .deal import Deal
from .errors import InvalidInput
from .rules import Rules
from .shapes import bounded, card_list, card_lists, expect, member, pair, stamped

FORMAT, VERSION = "koikoi-record", 1


@dataclass(frozen=True, slots=True)
class RoundRecord:
    deal: Deal
    moves: tuple[str, ...]

    @staticmethod
    def from_json(data: object) -> "RoundRecord":
        entry = expect(data, dict, "a round")
        deal = member(entry, "deal", dict)
        moves = enumerate(member(entry, "moves", list), 1)
        return RoundRecord(
            Deal(card_lists(deal, "hands"), card_list(deal, "field"), card_list(deal, "stock")),
            tuple(expect(move, str, f"move {count}") for count, move in moves),
        )

    def to_json(self) -> dict[str, Any]:
        hands, field, stock = self.deal.hands, self.deal.field, self.deal.stock
        deal = {"hands": [list(hand) for hand in hands], "field": list(field), "stock": list(stock)}
        return {"deal": deal, "moves": list(self.moves)}


@dataclass(frozen=True, slots=True)
class Record:
    """A stored match. `from_json` checks its form, and `Match.from_record` its moves."""

    rules: Rules
    players: tuple[str, str]
    first_dealer: int
    rounds: tuple[RoundRecord, ...] = ()

    @staticmethod
    def from_json(data: object) -> "Record":
        record = stamped(data, "a record", FORMAT, VERSION)
        rules = Rules.from_json(member(record, "rules", dict))
        rounds = []
        for number, entry in enumerate(member(record, "rounds", list), 1):
            try:
                rounds.append(RoundRecord.from_json(entry))
            except InvalidInput as error:
                raise InvalidInput(f"round {number}: {error}") from None
        players = pair(record, "players", str) if "players" in record else ("A", "B")
        return Record(rules, players, bounded(record, "first_dealer", 0, 1), tuple(rounds))

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": self.rules.to_json(),
            "players": list(self.players),
            "first_dealer": self.first_dealer,
            "rounds": [each.to_json() for each in self.rounds],
        }

    def until(self, round: int, moves: int) -> "Record":
        """The record cut short after the first `moves` moves of that round."""
        last = self.rounds[round - 1]
        return replace(self, rounds=(*self.rounds[: round - 1], RoundRecord(last.deal, last.moves[:moves])))
