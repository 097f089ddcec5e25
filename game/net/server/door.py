"""Who gets in: the limits on connections and on guesses, bans, and the pairing of direct hosting."""

import hashlib
import ipaddress
import logging
import ssl
import time
from collections import Counter

from ...engine.shapes import member
from ...play.names import clean_name
from ..address import is_loopback, is_number
from ..pairing import Pairing
from ..protocol import Message, Reason, Refused, encode, flag
from ..ticket import seat_id
from .connection import Connection
from .database import Database
from .limits import Allowance, Rate
from .lobby import Lobby
from .options import Options
from .table import Seat

log = logging.getLogger("koikoi.server")


def origin_of(host: str) -> str:
    """One home has one IPv4 address, or a whole /64 of IPv6."""
    address = ipaddress.ip_address(host.partition("%")[0])
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))


class Door:
    """The owner of every `Connection`. What a greeted one says goes to the lobby."""

    def __init__(
        self, options: Options, database: Database, tls: ssl.SSLContext | None, fingerprint: str
    ) -> None:
        self.limits, self.tls, self.database_name = options.limits, tls, database.name
        self.join_code = database.join_code if options.host_seat else ""
        self.skipped = 0.0
        """Seconds that a test has added to the clock."""
        self.lobby = Lobby(options, database, self.clock, self.join_code)
        self.connections: set[Connection] = set()
        self.turned_away: Reason | None = None
        """Why the latest caller without a seat was."""
        self._options, self._database, self._fingerprint = options, database, fingerprint
        self._open: Counter[str] = Counter()
        self._calls = Allowance(self.limits.calls_per_address)
        self._refusals = Allowance(self.limits.refusals_per_address)
        self._guesses = Allowance(self.limits.guesses_per_address)
        self._all_guesses = Allowance(self.limits.guesses)
        self._log_lines = Allowance(Rate(60, 60))
        self._pairings: dict[Connection, Pairing] = {}
        self._bans = database.bans()

    def clock(self) -> float:
        return time.monotonic() + self.skipped

    @property
    def healthy(self) -> bool:
        return not self.lobby.paused

    def tick(self) -> None:
        now = self.clock()
        for connection in self.connections:
            connection.check_time(now)
        for allowance in (self._calls, self._refusals, self._guesses):
            allowance.forget_full(now)
        if (bans := self._database.bans()) != self._bans:
            self._bans = bans
            for connection in self.connections:
                if connection.player in bans or connection.origin in bans:
                    connection.refuse(Reason.BANNED)
        self.lobby.tick()

    def arrived(self, connection: Connection, peer: str) -> None:
        self.connections.add(connection)
        # A tenth more, for players who come back to a match, and to tell the others why not.
        if len(self.connections) > self.limits.connections * 1.1 + 8:
            connection.abort()
        elif not (self._options.behind_proxy and is_loopback(peer)):
            self._count(connection, peer)

    def requested(self, connection: Connection, forwarded_for: list[str]) -> None:
        if not connection.origin:
            # The last entry is the proxy's own word. Those before it are the caller's.
            last = ",".join(forwarded_for).rpartition(",")[2].strip()
            self._count(connection, last if is_number(last) else "127.0.0.1")

    def _count(self, connection: Connection, host: str) -> None:
        connection.origin = origin = origin_of(host)
        self._open[origin] += 1
        if origin in self._bans:
            connection.refusal = Reason.BANNED
        elif self._open[origin] > self.limits.connections_per_address or not self._calls.take(
            origin, self.clock()
        ):
            connection.refusal = Reason.TOO_MANY_CONNECTIONS
        if connection.refusal and not self._refusals.take(origin, self.clock()):
            connection.abort()

    def heard(self, connection: Connection, message: Message) -> bool:
        if connection.player:
            return self.lobby.heard(connection, message)
        match message["type"]:
            case "hello":
                self._greet(connection, message)
            case "pair" if connection not in self._pairings:
                self._pair(connection, message)
            case "confirm" if connection in self._pairings:
                self._pairings.pop(connection).check(member(message, "proof", str))
                self._give_guess_back(connection)
            case _:
                raise Refused(Reason.GARBAGE)
        return False

    def refused(self, connection: Connection, reason: Reason) -> None:
        if reason is Reason.RESTARTING:
            return
        if not connection.player:
            self.turned_away = reason
        if self._log_lines.take(None, self.clock()):
            log.info("refused %s %s: %s", connection.origin, connection.player or "-", reason)

    def ended(self, connection: Connection) -> None:
        self._pairings.pop(connection, None)
        self.lobby.ended(connection)

    def gone(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self._open[connection.origin] -= 1
        if self._open[connection.origin] <= 0:
            del self._open[connection.origin]

    def _greet(self, connection: Connection, hello: Message) -> None:
        secret, want = member(hello, "secret", str), member(hello, "want", str)
        if len(secret) < 32:
            raise Refused(Reason.GARBAGE)
        player = hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:24]
        if player in self._bans:
            raise Refused(Reason.BANNED)
        seat = Seat(seat_id(hello), player, clean_name(member(hello, "name", str)), flag(hello, "bot"))
        # Before any limit, so that no stranger can lock a player out of a match.
        if not self.lobby.resume(connection, seat):
            if want == "resume":
                raise Refused(Reason.NO_SUCH_TABLE)
            if len(self.connections) > self.limits.connections:
                raise Refused(Reason.SERVER_FULL)
            if want == "join":
                self._take_guess(connection)
                table = self.lobby.table_with(member(hello, "code", str), connection)
                self._give_guess_back(connection)
                self.lobby.join(connection, seat, table)
            elif self._options.host_seat not in ("", seat.id):
                raise Refused(Reason.NOT_A_SERVER)
            else:
                self.lobby.enter(connection, seat, hello)
        connection.player, self.turned_away = player, None

    def _pair(self, connection: Connection, message: Message) -> None:
        if not self.join_code:
            raise Refused(Reason.NOT_A_HOST)
        self._take_guess(connection)
        self._pairings[connection] = pairing = Pairing(self.join_code, self._fingerprint, as_host=True)
        proof = pairing.finish(member(message, "share", str))
        connection.send(encode("pair", share=pairing.share, proof=proof))

    def _take_guess(self, connection: Connection) -> None:
        now = self.clock()
        if not (self._guesses.has(connection.origin, now) and self._all_guesses.take(None, now)):
            raise Refused(Reason.TOO_MANY_GUESSES)
        self._guesses.take(connection.origin, now)

    def _give_guess_back(self, connection: Connection) -> None:
        self._guesses.give_back(connection.origin)
        self._all_guesses.give_back(None)
