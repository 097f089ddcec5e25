"""The guest's end: it calls the host, calls again after a drop, and takes nothing on trust."""

import math
import random
import secrets

from ..engine import IllegalMove, InvalidInput, Match, Rules, View
from ..engine.events import Event
from ..engine.shapes import expect, member, pair
from ..play.names import clean_name
from .address import Address
from .guest_referee import GuestReferee
from .link import Link, Status
from .messages import GUEST, Message, Reason, Refused, decode, reason_for, stated_reason, step_number
from .wire import PATIENCE, dial

REDIAL_SECONDS = 0.5
MOST_FAULTS = 3
"""Refusals, by either side, with no good step between them."""
_FINAL = {Reason.DEAL_CHANGED, Reason.OTHER_VERSION, Reason.FULL, Reason.WRONG_CODE}


class Guest(Link):
    """Once it is `CONNECTED` it knows the rules and the players, and `next_round` accepts them."""

    seat = GUEST

    def __init__(self, address: Address, code: str, name: str) -> None:
        super().__init__()
        self.address = address
        self._hello = {"code": code, "name": clean_name(name), "token": secrets.token_hex(16)}
        self._rules, self._players = Rules(), ("", "")
        self._referee: GuestReferee | None = None
        self._next = 0
        """The number of the step that must come next."""
        self._past = 0
        """Steps below this were made before this program joined."""
        self._move: str | None = None
        """Sent, and not yet back as a step."""
        self._faults = 0
        self._dial()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> tuple[str, str]:
        return self._players

    @property
    def events(self) -> list[Event]:
        return self._referee.events if self._referee else []

    @property
    def view(self) -> View | None:
        return self._referee.view if self._referee else None

    @property
    def finished(self) -> bool:
        return self._referee is not None and self._referee.settled.finished

    @property
    def rejoined(self) -> bool:
        """It took the seat of a match that was under way."""
        return self._past > 0

    @property
    def up_to_date(self) -> bool:
        return self._next >= self._past

    @property
    def moving(self) -> bool:
        return self._move is not None

    def whole_match(self) -> Match:
        assert self._referee
        return self._referee.completed(random.SystemRandom())

    def submit(self, move: str) -> None:
        if self.moving or not self.view or move not in self.view.legal:
            raise IllegalMove(f"{move} cannot be played now")
        self._move = move
        self._send_wish()

    def next_round(self) -> None:
        if not self._referee or (self._referee.to_move is None and self._referee.settled.round):
            self.ready = True
            self._send_wish()

    def poll(self) -> None:
        if line := self._line:
            try:
                for text in line.receive():
                    self._hear(decode(text))
            except InvalidInput as error:
                self._say("refused", reason=reason_for(error))
                self._fault(reason_for(error))
            if self._line and line.broken is Reason.TOO_BIG:
                self._fault(Reason.TOO_BIG)
            elif self._line and (line.broken or self.clock() > self._answer_due):
                self._drop(line.broken or Reason.SILENT)
        elif self.status is Status.DROPPED and self.clock() >= self._dialled_at + REDIAL_SECONDS:
            self._dial()
        self._give_up_if_due()

    def _dial(self) -> None:
        self._line, self._dialled_at = dial(self.address), self.clock()
        self._answer_due = self._dialled_at + PATIENCE
        self._say("hello", **self._hello, have=self._next)

    def _send_wish(self) -> None:
        if self.status is not Status.CONNECTED:
            return
        if self._move:
            self._say("move", at=self._next, move=self._move)
        elif self.ready:
            self._say("ready", at=self._next)
        # A deal or a rematch waits for the host's player; a move or the first match for nobody.
        if self._move or (self.ready and not self.matches):
            self._answer_due = self.clock() + PATIENCE

    def _hear(self, message: Message) -> None:
        match message["type"], self.status is Status.CONNECTED:
            case "leave", _:
                self._end(Reason.LEFT)
            case "refused", _:
                self._fault(stated_reason(message))
            case "welcome", False:
                self._be_welcomed(message)
            case "ready", True:
                self.friend_ready = step_number(message) == self._next
            case "step", True:
                self._take(message)
            case _:
                raise Refused(Reason.GARBAGE)

    def _be_welcomed(self, welcome: Message) -> None:
        if self.status is Status.WAITING:
            host, guest = map(clean_name, pair(welcome, "players", str))
            self._rules, self._players = Rules.from_json(member(welcome, "rules", dict)), (host, guest)
            self.rule_set = clean_name(expect(welcome.get("rule_set", ""), str, '"rule_set"'))
            self._next, self._past = step_number(welcome, "first"), step_number(welcome, "next")
        self.status, self.reason, self._answer_due = Status.CONNECTED, None, math.inf
        self._send_wish()

    def _take(self, step: Message) -> None:
        referee, agreed = self._referee, self.ready or not self.up_to_date
        if step_number(step) != self._next:
            raise Refused(Reason.OUT_OF_TURN)
        match member(step, "kind", str):
            case "start" if agreed and (not referee or self.finished):
                self._referee = GuestReferee(self._rules, self._players, step)
                self.matches += 1
            case "deal" if referee and (agreed or not referee.settled.round):
                referee.deal(step)
            case "move" if referee:
                chosen = self._move is not None and step.get("move") == self._move
                if referee.to_move == GUEST and self.up_to_date and not chosen:
                    raise Refused(Reason.OUT_OF_TURN)
                referee.move(step)
            case _:
                raise Refused(Reason.OUT_OF_TURN)
        self._next += 1
        self._move, self._faults, self._answer_due = None, 0, math.inf
        self.ready = self.friend_ready = False

    def _fault(self, reason: Reason) -> None:
        """A fresh connection may mend it, since the host then repeats what is missing."""
        self._faults += 1
        if reason in _FINAL or self._faults >= MOST_FAULTS:
            self._end(reason)
        else:
            self._drop(reason)

    def _drop(self, reason: Reason) -> None:
        if self.status is Status.WAITING:
            self._end(reason)
        else:
            super()._drop(reason)
