"""
One player's end of a table, on a server or in a friend's game. Nothing here waits: call `poll` on every
tick and read the attributes. After a drop it calls again by itself, for as long as it is polled.
"""

import math
import random
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine import IllegalMove, InvalidInput, Rules
from ..engine.shapes import bounded, expect, member
from ..play.journal import Cause, Ending
from ..play.names import clean_name
from .address import Address
from .identity import Identity
from .line import Line
from .protocol import (
    PATIENCE,
    Message,
    Phrase,
    Presence,
    Profile,
    Reason,
    Refused,
    Terms,
    count,
    decode,
    encode,
    flag,
    one_of,
    reason_for,
)
from .seat_match import SeatMatch
from .server_address import Invitation, ServerAddress
from .ticket import Ticket, seat_id

if TYPE_CHECKING:
    from .hosting import Hosting

FIRST_REDIAL, SLOWEST_REDIAL = 0.1, 4.0
MOST_FAULTS = 3
"""Messages that either side refused, with no good step between them."""
_FAULTS = {Reason.GARBAGE, Reason.ILLEGAL_MOVE, Reason.TOO_BIG}
_FINAL = {
    *(Reason.OLDER, Reason.NEWER, Reason.UNKNOWN_RULES, Reason.BANNED, Reason.DEAL_CHANGED),
    *(Reason.NO_SUCH_TABLE, Reason.TABLE_FULL, Reason.REPLACED, Reason.NOT_ACCEPTED),
}


class Stage(Enum):
    CONNECTING = auto()
    """No answer yet. A new call that fails is `CLOSED`; one with a ticket goes on trying."""
    WAITING = auto()
    """In the queue, or at one's own table until a friend accepts."""
    OFFERED = auto()
    """`terms` and `opponent` are known. `accept` or `leave`; in the queue, within `seconds_left`."""
    PLAYING = auto()
    """There is a `match`, which may have ended."""
    CLOSED = auto()
    """By this player, or for a `reason`."""


class Client:
    """Made by `queue`, `invite`, `join`, `host`, `join_host`, `resume` or `standings`."""

    def __init__(
        self,
        me: Identity,
        ticket: Ticket,
        request: Message,
        hosting: "Hosting | None" = None,
        join_code: str = "",
    ) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self.stage = Stage.CONNECTING
        self.connected = False
        self.reason: Reason | None = None
        """Why it is not connected, or was closed."""
        self.ticket = ticket
        """For `resume`. Store it once there is a `match`, or an `invitation` to outlast the window."""
        self.hosting = hosting
        """Of `host`: the `code`, the `address` and who was `turned_away`."""
        self.invitation: Invitation | None = None
        """Of a private table on a server."""
        self.terms: Terms | None = None
        self.seat = 0
        """Seat 0 invited, or came first to the queue."""
        self.you = Profile(clean_name(me.name), me.bot)
        """The rating changes with the message that ends a public match."""
        self.opponent: Profile | None = None
        """While `WAITING` at a private table, the friend who is reading the terms."""
        self.presence = Presence.AWAY
        """The opponent's, as last heard."""
        self.best: list[Profile] | None = None
        """The server's list, best first. It comes to `queue` and `standings`."""
        self.rank: int | None = None
        """This player's place in that list, from 1, also beyond its end."""
        self.match: SeatMatch | None = None
        """A rematch is a new object."""
        self.ready = self.opponent_ready = False
        """For the first deal, the next one or a rematch."""
        self.paused = False
        """The server's disk is full. Moves wait, the clock stands, and nothing is lost."""
        self._me, self._request, self._join_code = me, request, join_code
        self._next = 0
        """The number of the step that must come next. They are counted on through rematches."""
        self._steps: list[Message] = []
        """Of the latest match."""
        self._wish: tuple[str, Message] | None = None
        """A move or a take-back that was sent, and is not yet back as a step."""
        self._own_moves: list[str] = []
        self._heard: list[Phrase] = []
        self._catching_up = True
        self._faults = 0
        self._deadline: float | None = None
        self._redial_wait, self._redial_at, self._answer_due = FIRST_REDIAL, 0.0, math.inf
        self._line: Line | None = self._dial()

    @staticmethod
    def queue(me: Identity, server: ServerAddress, preset: str, bots: bool = False) -> "Client":
        """Waits for the next player who wants that preset; for a bot too, if `bots`."""
        request = {"want": "queue", "preset": preset, "bots": bots}
        return Client(me, _new_ticket(server, public=True), request)

    @staticmethod
    def invite(me: Identity, server: ServerAddress, terms: Terms) -> "Client":
        """Makes a private table. Its `invitation` is there once it is `WAITING`."""
        return Client(me, _new_ticket(server), {"want": "invite", "terms": terms.to_json()})

    @staticmethod
    def join(me: Identity, invitation: Invitation) -> "Client":
        """A player who already has a seat gets it back, and is `PLAYING` or `WAITING` at once."""
        return Client(me, _new_ticket(invitation.server), {"want": "join", "code": invitation.code})

    @staticmethod
    def host(
        me: Identity, listening: Address, terms: Terms, folder: Path, seed: int | None = None
    ) -> "Client":
        """Runs a server in this process, with its files under `folder`. Raises `CannotServe`."""
        from .hosting import Hosting

        own_seat = secrets.token_hex(16)
        hosting = Hosting(folder, own_seat, listening, seed)
        ticket = Ticket(hosting.server_address, own_seat, direct=True, hosting=True)
        return Client(me, ticket, {"want": "invite", "terms": terms.to_json()}, hosting)

    @staticmethod
    def join_host(me: Identity, address: Address, code: str) -> "Client":
        """As `join`, for a friend's game. `code` is from `read_code`."""
        ticket = _new_ticket(ServerAddress(address.host, address.port), direct=True)
        return Client(me, ticket, {"want": "join", "code": code}, join_code=code)

    @staticmethod
    def resume(me: Identity, ticket: Ticket, folder: Path) -> "Client":
        """Goes back to a seat. A host's ticket listens again, from `folder`, or raises `CannotServe`."""
        if not ticket.hosting:
            return Client(me, ticket, {"want": "resume"})
        from .hosting import Hosting

        hosting = Hosting.again(folder, ticket)
        return Client(me, replace(ticket, server=hosting.server_address), {"want": "resume"}, hosting)

    @staticmethod
    def standings(me: Identity, server: ServerAddress) -> "Client":
        """Fetches `you`, `rank` and `best`, and is then `CLOSED` with no `reason`."""
        return Client(me, _new_ticket(server), {"want": "standings"})

    @property
    def moving(self) -> bool:
        """A move or a take-back is on its way."""
        return self._wish is not None

    @property
    def seconds_left(self) -> int | None:
        """In public: to accept, for `match.to_move` to move, or until the next deal comes by itself."""
        if self._deadline is None or not self.connected or self.paused:
            return None
        return max(math.ceil(self._deadline - self.clock()), 0)

    def accept(self) -> None:
        """Agrees to what is `OFFERED`. If a stranger does not, it is `WAITING` again, first in line."""
        if self.stage is Stage.OFFERED:
            self.ready = True
            self._send_wish()

    def submit(self, move: str, pick: str | None = None) -> None:
        """`pick` is the field card for a hand card that matches two. While dropped, it is sent later."""
        view = self.match.view if self.match and not self.match.ending else None
        if self.moving or not view or move not in view.legal:
            raise IllegalMove(f"{move} cannot be played now")
        self._own_moves = [move, pick] if pick else [move]
        self._wish = "move", {"moves": list(self._own_moves)}
        self._send_wish()

    def next_round(self) -> None:
        """Agrees to the next deal or, once the match is played out, to a rematch."""
        if self.match and self.match.to_move is None and not self.match.early_ending:
            self.ready = True
            self._send_wish()

    def take_back(self) -> None:
        """Back to before this seat's last move. It has happened when `match.rewinds` grows."""
        if self.moving or not (self.match and self.match.can_take_back):
            raise IllegalMove("there is no move to take back")
        self._wish = "take_back", {}
        self._send_wish()

    def say(self, phrase: Phrase) -> None:
        """The server passes on three in a row, and then one in five seconds."""
        if self.connected and self.match:
            self._send("say", phrase=phrase)

    def heard(self) -> list[Phrase]:
        """What the opponent has said since the last call."""
        heard, self._heard = self._heard, []
        return heard

    def leave(self) -> None:
        """For good. An unfinished match gets its `early_ending`, and a public one is lost."""
        if self.stage is Stage.CLOSED:
            return
        if self.match and not self.match.ending:
            both_here = self.connected and self.presence is not Presence.AWAY
            on_purpose = self.ticket.public or both_here
            self.match.early_ending = (
                Ending(Cause.LEFT, self.seat) if on_purpose else Ending(Cause.DISCONNECTED)
            )
        if not self._line and self._request["want"] == "resume":
            self._line = self._dial()
        self._send("leave")
        self._close(None, for_good=True)

    def adjourn(self) -> None:
        """Keeps the seat, and tells the friend so. In a public match the clock runs on."""
        self._send("adjourn")
        self.close()

    def close(self) -> None:
        """Hangs up without a word, as a crash would. After `leave` or `adjourn` it does nothing."""
        self._close(None)

    def poll(self) -> None:
        if line := self._line:
            try:
                for text in line.receive():
                    self._hear(decode(text), line)
                if self._line and (line.broken or self.clock() > self._answer_due):
                    raise Refused(line.broken or Reason.SILENT)
            except InvalidInput as error:
                self._drop(reason_for(error))
        elif self.stage is not Stage.CLOSED and self.clock() >= self._redial_at:
            self._line = self._dial()

    def _dial(self) -> Line:
        self._answer_due = self.clock() + 3 * PATIENCE  # To connect, to pair and to be greeted.
        hello = {"name": self.you.name, "bot": self._me.bot, "seat_id": self.ticket.seat_id}
        server = (
            self.ticket.server._replace(host=self.hosting.own_host) if self.hosting else self.ticket.server
        )
        return Line(server, self._me, hello | self._request, self._join_code)

    def _send(self, kind: str, /, **fields: object) -> None:
        if self._line:
            self._line.send(encode(kind, **fields))

    def _send_wish(self) -> None:
        if self.connected and self._wish:
            self._send(self._wish[0], at=self._next, **self._wish[1])
            self._answer_due = math.inf if self.paused else self.clock() + PATIENCE
        elif self.connected and self.ready:
            self._send("ready", at=self._next)

    def _hear(self, message: Message, line: Line) -> None:
        match message["type"]:
            case "refused":
                raise Refused(one_of(Reason, message.get("reason")))
            case "standings":
                self._hear_standings(message)
            case "queued" if self._request["want"] == "queue":
                self._hear_queued(message)
            case "table":
                if self._join_code:
                    self.ticket, self._join_code = replace(self.ticket, server=line.server), ""
                self._hear_table(message)
            case "update" if self.terms:
                self._hear_update(message, self.terms)
            case "paused":
                self.paused, self._answer_due = True, math.inf
            case "said":
                if message.get("phrase") in list(Phrase):
                    self._heard = [*self._heard[-7:], Phrase(message["phrase"])]
            case _:
                raise Refused(Reason.GARBAGE)

    def _hear_standings(self, message: Message) -> None:
        self.you = Profile.from_json(message.get("you"))
        self.best = [Profile.from_json(each) for each in member(message, "best", list)[:100]]
        self.rank = None if message.get("rank") is None else count(message, "rank")
        if self._request["want"] == "standings":
            self.close()

    def _hear_queued(self, message: Message) -> None:
        offered = message.get("opponent") is not None
        self.opponent = Profile.from_json(message["opponent"]) if offered else None
        self.terms = Terms(Rules.preset(self._request["preset"]))
        self.stage, self.ready = Stage.OFFERED if offered else Stage.WAITING, False
        self._be_connected(message)

    def _hear_table(self, message: Message) -> None:
        terms, seat = (
            Terms.from_json(member(message, "terms", dict), Reason.NEWER),
            bounded(message, "seat", 0, 1),
        )
        if self.match and (terms, seat) != (self.terms, self.seat):
            raise Refused(Reason.GARBAGE)
        players = [
            None if each is None else Profile.from_json(each) for each in member(message, "players", list)
        ]
        if len(players) != 2:
            raise Refused(Reason.GARBAGE)
        self.terms, self.seat = terms, seat
        self.you, self.opponent = players[seat] or self.you, players[1 - seat]
        self.ticket = replace(self.ticket, seat_id=seat_id(message))
        if not (self.ticket.direct or self.ticket.public):
            self.invitation = Invitation(self.ticket.server, member(message, "code", str))

    def _hear_update(self, update: Message, terms: Terms) -> None:
        steps = [expect(step, dict, "a step") for step in member(update, "steps", list)]
        if not self.match:
            self._next = count(update, "at")
        for step in self._unheard(count(update, "at"), steps):
            self._take(step, terms)
        self.presence = one_of(Presence, update.get("presence"))
        self.opponent_ready, was_paused, self.paused = flag(update, "ready"), self.paused, False
        if self.match and update.get("ending") is not None:
            ending = member(update, "ending", dict)
            who = None if ending.get("seat") is None else bounded(ending, "seat", 0, 1)
            self.match.early_ending = Ending(one_of(Cause, ending.get("cause")), who)
            self._wish, self.ready, self._answer_due = None, False, math.inf
        if self.match and self._catching_up:
            self.match.past = len(self.match.events) if self.stage is Stage.CONNECTING else 0
            self._catching_up = False
        self.stage = Stage.PLAYING if self.match else Stage.OFFERED if self.seat else Stage.WAITING
        # A guest's seat is free again if they drop before the start.
        if self.stage is not Stage.OFFERED:
            self._request = {"want": "resume"}
        if was_paused:
            self._send_wish()
        self._be_connected(update)

    def _unheard(self, at: int, steps: list[Message]) -> list[Message]:
        """After a drop the server tells the whole match again."""
        if at == self._next:
            return steps
        if not (self.match and steps and at == self._next - len(self._steps)):
            raise Refused(Reason.GARBAGE)
        if steps[: len(self._steps)] == self._steps:
            return steps[len(self._steps) :]
        # A server may have been restored from a backup. A host has no such excuse.
        if self.ticket.direct:
            raise Refused(Reason.DEAL_CHANGED)
        self.match.begin_again(steps[0])
        self._next, self._steps, self._wish, self._catching_up = at + 1, steps[:1], None, True
        return steps[1:]

    def _take(self, step: Message, terms: Terms) -> None:
        if step.get("kind") == "start" and self.opponent and (not self.match or self.match.finished):
            if self.match and not self.ready:
                raise Refused(Reason.GARBAGE)
            names = (self.opponent.name, self.you.name) if self.seat else (self.you.name, self.opponent.name)
            id = self.ticket.match_id(self._next)
            self.match, self._steps = SeatMatch(id, terms, names, self.seat, step), []
        elif self.match:
            own = step.get("kind") == "move" and self.match.to_move == self.seat and not self._catching_up
            if own and [step.get("move")] != self._own_moves[:1]:
                raise Refused(Reason.ILLEGAL_MOVE)
            self.match.take(step)
            self._own_moves = self._own_moves[1:] if own else []
        else:
            raise Refused(Reason.GARBAGE)
        self._next += 1
        self._steps.append(step)
        self._wish, self.ready, self._faults, self._answer_due = None, False, 0, math.inf

    def _be_connected(self, message: Message) -> None:
        self._deadline = None if message.get("seconds") is None else self.clock() + count(message, "seconds")
        if not self.connected:
            self.connected, self.reason, self._redial_wait = True, None, FIRST_REDIAL
            self._answer_due = math.inf
            self._send_wish()

    def _drop(self, reason: Reason) -> None:
        """A fresh connection may mend a fault, since the server then repeats what is missing."""
        self._faults += reason in _FAULTS
        first_call = not self.terms and self._request["want"] != "resume"
        if first_call or reason in _FINAL or self._faults >= MOST_FAULTS:
            self._close(reason)
            return
        self._hang_up()
        self.reason = reason
        # Not all at once, after a server's restart.
        self._redial_at = self.clock() + self._redial_wait * random.uniform(0.5, 1)
        self._redial_wait = min(2 * self._redial_wait, SLOWEST_REDIAL)

    def _hang_up(self) -> None:
        if self._line:
            self._line.hang_up()
        self._line, self.connected, self._answer_due = None, False, math.inf

    def _close(self, reason: Reason | None, for_good: bool = False) -> None:
        if self.stage is not Stage.CLOSED:
            line, self.stage, self.reason = self._line, Stage.CLOSED, reason
            self._hang_up()
            if self.hosting:
                self.hosting.stop(after=line, delete=for_good)


def _new_ticket(server: ServerAddress, public: bool = False, direct: bool = False) -> Ticket:
    return Ticket(server, secrets.token_hex(16), public, direct)
