"""The way back to a seat."""

import hashlib
import re
from dataclasses import dataclass, replace

from ..engine import InvalidInput
from ..engine.shapes import expect, member
from .address import Address
from .protocol import Message, flag
from .server_address import ServerAddress, read_server


@dataclass(frozen=True)
class Ticket:
    """Stored with a match. It holds no secret, and works only with the key that took the seat."""

    server: ServerAddress
    seat_id: str
    public: bool = False
    """From the queue: rated, on the clock, and never adjourned."""
    direct: bool = False
    """The server is a player's own game."""
    hosting: bool = False
    """That player is this one, and `server` is where to listen again."""

    def match_id(self, first_step: int = 0) -> str:
        """Of the save of the table's match that starts with that step."""
        return hashlib.sha256(f"{self.seat_id} {first_step}".encode()).hexdigest()[:32]

    def moved_to(self, address: Address) -> "Ticket":
        """For a host who is now at another address. The fingerprint still has to match."""
        return replace(self, server=self.server._replace(host=address.host, port=address.port))

    def to_json(self) -> Message:
        flags = {"public": self.public, "direct": self.direct, "hosting": self.hosting}
        return {"server": str(self.server), "seat_id": self.seat_id, **flags}

    @staticmethod
    def from_json(value: object) -> "Ticket":
        """Raises `InvalidInput`."""
        data = expect(value, dict, "a ticket")
        flags = (flag(data, key) for key in ("public", "direct", "hosting"))
        return Ticket(read_server(member(data, "server", str)), seat_id(data), *flags)


def seat_id(data: Message) -> str:
    if not re.fullmatch("[0-9a-f]{32}", found := member(data, "seat_id", str)):
        raise InvalidInput('"seat_id" must be 32 hex digits')
    return found
