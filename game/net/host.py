"""The host's end: it holds the cards and referees."""

from ..engine import InvalidInput, Match, Rules, View
from ..engine.events import Event
from ..engine.shapes import member
from ..play.names import clean_name
from ..play.session import Session
from ..play.setup import MatchSetup
from .address import Address
from .join_listener import Greeting, JoinListener
from .link import Link, Status
from .messages import GUEST, HOST, Message, Reason, Refused, decode, reason_for, stated_reason, step_number
from .steps import StepEncoder, start_step


class Host(Link):
    seat = HOST

    def __init__(
        self, rules: Rules, name: str, address: Address, seed: int | None = None, rule_set: str = ""
    ) -> None:
        """Listens from now until it is closed, or raises `CannotListen`."""
        super().__init__()
        self.listener = JoinListener(address)
        self._seed, self.rule_set = seed, clean_name(rule_set)
        self._players = clean_name(name), ""
        self._token: str | None = None
        self._session = Session.begin(MatchSetup(rules, self.seated))
        self._encoder = StepEncoder(self._session.match)
        self._steps: list[Message] = []
        """Of the latest match."""
        self._first = 0
        """The number of its first step: they are counted on through rematches."""

    @property
    def rules(self) -> Rules:
        return self._session.match.rules

    @property
    def players(self) -> tuple[str, str]:
        return self._players

    @property
    def events(self) -> list[Event]:
        cut = [self._session.cut] if self._session.cut and self.matches else []
        return [*cut, *self._session.match.events(HOST)]

    @property
    def view(self) -> View | None:
        return self._session.match.view(HOST) if self.matches else None

    @property
    def finished(self) -> bool:
        return self._session.match.finished

    def whole_match(self) -> Match:
        return self._session.match

    def submit(self, move: str) -> None:
        self._play(HOST, move)

    def _play(self, seat: int, move: str) -> None:
        self._session.play(seat, move)
        self._tell(self._encoder.step())

    def next_round(self) -> None:
        if self.matches and self.whole_match().to_move is None:
            self.ready = True
            self._say("ready", at=self._next)
            self._go_on_if_agreed()

    def poll(self) -> None:
        if self.status is Status.ENDED:
            return
        self._listen()
        for greeting in self.listener.greetings(self.clock(), self._token):
            self._admit(greeting)
        self._give_up_if_due()

    @property
    def _next(self) -> int:
        return self._first + len(self._steps)

    def _listen(self) -> None:
        if line := self._line:
            try:
                for text in line.receive():
                    self._hear(decode(text))
            except InvalidInput as error:
                self._say("refused", reason=reason_for(error))
                self._drop(reason_for(error))
            if self._line and line.broken:
                self._drop(line.broken)

    def _admit(self, greeting: Greeting) -> None:
        """A dropped seat is open to anyone with the code, since the guest's program may have restarted."""
        if self._line and greeting.token != self._token:
            self.listener.turn_away(greeting.line, Reason.FULL)
            return
        self._hang_up()
        self._line, self._token, self.listener.turned_away = greeting.line, greeting.token, None
        self.status, self.reason, self.friend_ready = Status.CONNECTED, None, False
        if not self.matches:
            self._players = self._players[HOST], greeting.name
        # Only what differs from a preset, so that a guest who lacks a newer rule can play without it.
        rules = self.rules.to_json()
        self._say(
            "welcome",
            players=self._players,
            rules=rules,
            rule_set=self.rule_set,
            first=self._first,
            next=self._next,
        )
        for step in self._steps[max(greeting.have - self._first, 0) :]:
            self._say("step", **step)
        if self.ready:
            self._say("ready", at=self._next)

    def _hear(self, message: Message) -> None:
        match message["type"]:
            case "leave":
                self._part(Reason.LEFT)
            case "refused" if stated_reason(message) is Reason.DEAL_CHANGED:
                self._part(Reason.DEAL_CHANGED)
            case "refused":
                self._drop(stated_reason(message))
            case "move" | "ready" if step_number(message) < self._next:
                pass  # Sent again after a drop, but it had arrived.
            case "move":
                self._check_turn(message, GUEST)
                if (move := member(message, "move", str)) not in self.whole_match().legal_moves:
                    raise Refused(Reason.ILLEGAL_MOVE)
                self._play(GUEST, move)
            case "ready":
                self._check_turn(message, None)
                self.friend_ready = True
                self._go_on_if_agreed()
            case _:
                raise Refused(Reason.GARBAGE)

    def _check_turn(self, message: Message, seat: int | None) -> None:
        if step_number(message) != self._next or self.whole_match().to_move != seat:
            raise Refused(Reason.OUT_OF_TURN)

    def _go_on_if_agreed(self) -> None:
        if self.friend_ready and (self.ready or not self.matches):
            self.ready = self.friend_ready = False
            if self.finished or not self.matches:
                self._start_match()
            self._session.deal()
            self._tell(self._encoder.step())

    def _start_match(self) -> None:
        seed = None if self._seed is None else self._seed + self.matches
        self._session = session = Session.begin(MatchSetup(self.rules, self.seated, seed=seed))
        self._encoder, self._first, self._steps = StepEncoder(session.match), self._next, []
        self.matches += 1
        self._tell(start_step(session.cut))

    def _tell(self, step: Message) -> None:
        self._steps.append({"at": self._next, **step})
        self._say("step", **self._steps[-1])

    def _part(self, reason: Reason) -> None:
        if self.matches:
            self._end(reason)
        else:
            self._drop(reason)

    def _drop(self, reason: Reason) -> None:
        super()._drop(reason)
        if not self.matches:
            self.status, self._token = Status.WAITING, None

    def _end(self, reason: Reason) -> None:
        super()._end(reason)
        self.listener.close()
