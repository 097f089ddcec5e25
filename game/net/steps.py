"""A match as the steps that the host tells the guest: only what the guest's seat may see."""

import hashlib
import secrets

from ..engine import Deal, Match, events
from .messages import GUEST, Message


def commitment(deal: Deal, salt: str) -> str:
    cards = (*deal.hands[0], *deal.hands[1], *deal.field, *deal.stock)
    return hashlib.sha256(" ".join((salt, *cards)).encode(errors="replace")).hexdigest()


def start_step(cut: events.Cut | None) -> Message:
    return {"kind": "start", "cut": cut.turned if cut else ()}


class StepEncoder:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._told = 0
        self._salt = ""

    def step(self) -> Message:
        """For the deal or the move that has just been made. The one that ends a round opens its deal."""
        match, latest = self._match, self._match.record.rounds[-1]
        seen = match.events(GUEST, self._told)
        self._told += len(seen)
        step: Message
        if isinstance(dealt := seen[0], events.Dealt):
            self._salt = secrets.token_hex(16)
            promise = commitment(latest.deal, self._salt)
            step = {"kind": "deal", "hand": dealt.hands[GUEST], "field": dealt.field, "commitment": promise}
        else:
            drawn = [event.card for event in seen if isinstance(event, events.Drew)]
            step = {"kind": "move", "move": latest.moves[-1], "drawn": drawn}
        if match.to_move is None:
            step["reveal"] = {"hand": latest.deal.hands[0], "stock": latest.deal.stock, "salt": self._salt}
        return step
