"""One match, with its hidden cards, as steps: whole for the database, and filtered for each seat."""

import json
import random
import secrets

from ...engine import Deal, IllegalMove, Match, events
from ...engine.deal import choose_first_dealer
from ...engine.record import RoundRecord
from ...play.session import before_last_move
from ..protocol import MOST_TAKE_BACKS, Message, Terms, commitment, to_text


class Referee:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.match = Match(terms.rules)
        self.told: tuple[list[str], list[str]] = ([], [])
        """Every step, in JSON, as each seat may see it."""
        self.unstored: list[str] = []
        """The latest steps, with all their cards."""
        self._deal: Deal | None = None
        self._salt = ""
        self._take_backs = 0

    @staticmethod
    def restored(terms: Terms, stored: list[str]) -> "Referee":
        referee = Referee(terms)
        for step in stored:
            referee._apply(json.loads(step))
        return referee

    def start(self, rng: random.Random) -> None:
        dealer, cut = choose_first_dealer(self.terms.rules, rng)
        self._add({"kind": "start", "dealer": dealer, "cut": cut.turned if cut else ()})

    def deal(self, rng: random.Random) -> None:
        dealt = RoundRecord(Deal.shuffled(self.terms.rules, rng), ()).to_json()
        self._add({"kind": "deal", "round": dealt, "salt": secrets.token_hex(16)})

    def play(self, seat: int, move: object) -> None:
        if seat != self.match.to_move or move not in self.match.legal_moves:
            raise IllegalMove("not a move of this seat")
        self._add({"kind": "move", "move": move})

    def take_back(self, seat: int) -> None:
        """Within the round under way: the cards of an earlier one have all been shown."""
        allowed = (
            self.terms.teaching and self._take_backs < MOST_TAKE_BACKS and self.match.to_move is not None
        )
        earlier = before_last_move(self.match.record, seat) if allowed else None
        if not earlier or len(earlier.rounds) != self.match.round:
            raise IllegalMove("there is no move to take back")
        self._add({"kind": "take_back", "seat": seat, "moves": len(earlier.rounds[-1].moves)})

    def _add(self, step: Message) -> None:
        self._apply(step)
        self.unstored.append(to_text(step))

    def _apply(self, step: Message) -> None:
        match step["kind"]:
            case "start":
                self.match = Match(self.terms.rules, step["dealer"])
                self._tell({"kind": "start", "cut": step["cut"]})
            case "deal":
                self._deal = deal = RoundRecord.from_json(step["round"]).deal
                self._salt = step["salt"]
                self.match.deal(deal)
                shown = {"kind": "deal", "field": deal.field, "commitment": commitment(deal, self._salt)}
                for seat, told in enumerate(self.told):
                    hands = [
                        hand if self.terms.teaching or at == seat else ()
                        for at, hand in enumerate(deal.hands)
                    ]
                    told.append(to_text(shown | {"hands": hands} | self._reveal(seat)))
            case "move":
                drawn = [each.card for each in self.match.play(step["move"]) if isinstance(each, events.Drew)]
                shown = {"kind": "move", "move": step["move"], "drawn": drawn}
                if self.match.to_move is not None:
                    self._tell(shown)
                    return
                for seat, told in enumerate(self.told):
                    told.append(to_text(shown | self._reveal(seat)))
            case "take_back":
                self.match = Match.from_record(self.match.record.until(self.match.round, step["moves"]))
                self._take_backs += 1
                self._tell(step)

    def _tell(self, step: Message) -> None:
        text = to_text(step)
        for told in self.told:
            told.append(text)

    def _reveal(self, seat: int) -> Message:
        """Nothing until the round is over."""
        if self.match.to_move is not None or not self._deal:
            return {}
        return {"reveal": {"hand": self._deal.hands[1 - seat], "stock": self._deal.stock, "salt": self._salt}}
