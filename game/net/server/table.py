"""Two seats and their matches: who is here, who is ready, the clock, and what each seat is to be told."""

import math
import random
import secrets
from dataclasses import dataclass, field

from ...play.journal import Cause, Ending
from ..protocol import Presence, Profile, Terms, encode
from .connection import Connection
from .limits import Limits
from .referee import Referee


@dataclass(eq=False)
class Seat:
    id: str
    """Chosen by the client, so that a request that is sent twice takes one seat."""
    player: str
    name: str
    bot: bool
    absence: Presence = Presence.AWAY
    """What the other is told while there is no connection."""
    connection: Connection | None = None
    profile: Profile | None = None
    """With the rating, at a public table."""
    charged_to: str = ""
    """The address whose allowance of tables it took."""
    ready: bool = False
    had_extra_time: bool = False
    next_step: int = 0
    """The first that its connection has not been sent."""
    introduced: bool = False

    @property
    def presence(self) -> Presence:
        return Presence.HERE if self.connection and self.absence is not Presence.LEFT else self.absence


@dataclass(eq=False)
class Table:
    terms: Terms
    seats: list[Seat]
    """One, until a guest comes."""
    limits: Limits
    code: str | None = None
    """A public table has none."""
    id: int = field(default_factory=lambda: secrets.randbits(62))
    referee: Referee | None = None
    first_step: int = 0
    """The number of the latest match's first step: they are counted on through rematches."""
    early_ending: Ending | None = None
    seed: int | None = None
    deadline: float | None = None
    changed: bool = True
    """In more than its steps, since it was stored."""
    just_ended: bool = False

    @property
    def public(self) -> bool:
        return self.code is None

    @property
    def next_step(self) -> int:
        return self.first_step + (len(self.referee.told[0]) if self.referee else 0)

    @property
    def in_play(self) -> bool:
        return bool(self.referee and not self.referee.match.finished and not self.early_ending)

    @property
    def to_move(self) -> int | None:
        return self.referee.match.to_move if self.referee and not self.early_ending else None

    @property
    def kept_seats(self) -> list[Seat]:
        """A guest who has not accepted is only looking."""
        return self.seats[: 2 if self.referee else 1]

    def kept_seat(self, like: Seat) -> Seat | None:
        return next(
            (each for each in self.kept_seats if (each.player, each.id) == (like.player, like.id)), None
        )

    @property
    def deserted(self) -> bool:
        """Nobody can come back to it."""
        return all(seat.absence is Presence.LEFT for seat in self.kept_seats)

    @property
    def winner(self) -> int | None:
        if self.early_ending and self.early_ending.seat is not None:
            return 1 - self.early_ending.seat
        return self.referee.match.result.winner if self.referee else None

    def play(self, seat: Seat, moves: list[object], now: float) -> None:
        assert self.referee
        for move in moves:
            self.referee.play(self.seats.index(seat), move)
            self._stepped(now)

    def take_back(self, seat: Seat, now: float) -> None:
        assert self.referee
        self.referee.take_back(self.seats.index(seat))
        self._stepped(now)

    def be_ready(self, seat: Seat, now: float) -> None:
        """The first deal waits only for the guest. A rematch waits for both, however long."""
        seat.ready = True
        if len(self.seats) < 2 or any(each.absence is Presence.LEFT for each in self.seats):
            return
        if self.seats[1].ready and (self.seats[0].ready or not self.referee):
            self.deal(now)
        elif self.public and self.in_play and self.deadline is None:
            self.deadline = now + self.limits.next_round

    def deal(self, now: float) -> None:
        if not self.referee or self.referee.match.finished:
            self.first_step, self.referee, self.changed = self.next_step, Referee(self.terms), True
            self.referee.start(self._randomness())
            for seat in self.seats:
                seat.had_extra_time = False
        self.referee.deal(self._randomness())
        self._stepped(now)

    def leave(self, seat: Seat) -> None:
        if self.in_play:
            # Among friends, giving up on one who has vanished is nobody's loss.
            other = self.seats[1 - self.seats.index(seat)]
            waited = not self.public and other.presence is Presence.AWAY
            self._end(Ending(Cause.DISCONNECTED) if waited else Ending(Cause.LEFT, self.seats.index(seat)))
        seat.absence, self.changed = Presence.LEFT, True

    def restart_clock(self, now: float) -> None:
        self.deadline = None
        if self.public and self.to_move is not None:
            self.deadline = now + self.limits.move
            self.allow_for_absence()
        elif self.public and self.in_play and any(seat.ready for seat in self.seats):
            self.deadline = now + self.limits.next_round

    def allow_for_absence(self) -> None:
        if self.deadline is not None and self.to_move is not None:
            seat = self.seats[self.to_move]
            if not seat.connection and not seat.had_extra_time:
                self.deadline, seat.had_extra_time = self.deadline + self.limits.away, True

    def time_is_up(self, now: float) -> None:
        if self.to_move is None:
            self.deal(now)
        else:
            here = self.seats[self.to_move].connection
            self._end(Ending(Cause.OUT_OF_TIME if here else Cause.DISCONNECTED, self.to_move))

    def introduce_again(self) -> None:
        for seat in self.seats:
            seat.introduced = False

    def tell(self, now: float) -> None:
        """Brings both seats up to date. Only for a table that is stored as it stands."""
        for index in (1, 0) if self.to_move else (0, 1):
            if index < len(self.seats) and (connection := self.seats[index].connection):
                if not self.seats[index].introduced:
                    connection.send(self._introduction(index))
                connection.send(self._update(index, now))
                self.seats[index].introduced, self.seats[index].next_step = True, self.next_step

    def _introduction(self, index: int) -> str:
        players = [(seat.profile or Profile(seat.name, seat.bot)).to_json() for seat in self.seats]
        return encode(
            "table",
            seat=index,
            seat_id=self.seats[index].id,
            code=self.code,
            terms=self.terms.to_json(),
            players=[*players, None][:2],
        )

    def _update(self, index: int, now: float) -> str:
        at = max(self.seats[index].next_step, self.first_step)
        other = self.seats[1 - index] if len(self.seats) == 2 else None
        head = encode(
            "update",
            at=at,
            legal=self.referee.match.legal_moves if self.referee and self.to_move == index else (),
            presence=other.presence if other else Presence.AWAY,
            ready=bool(other and other.ready),
            seconds=None if self.deadline is None else max(math.ceil(self.deadline - now), 0),
            ending=self.early_ending and self.early_ending._asdict(),
        )
        steps = self.referee.told[index][at - self.first_step :] if self.referee else ()
        return f'{head[:-1]},"steps":[{",".join(steps)}]}}'

    def _stepped(self, now: float) -> None:
        for seat in self.seats:
            seat.ready = False
        self.restart_clock(now)
        if not self.in_play:
            self.just_ended = self.changed = True

    def _end(self, ending: Ending) -> None:
        self.early_ending, self.deadline = ending, None
        self.just_ended = self.changed = True

    def _randomness(self) -> random.Random:
        return random.SystemRandom() if self.seed is None else random.Random(f"{self.seed} {self.next_step}")
