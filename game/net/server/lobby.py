"""Seats players, passes on what they say to their tables, and stores each change before anybody is told."""

import asyncio
import json
import logging
import secrets
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from ...engine import IllegalMove, Rules
from ...engine.rules import PRESETS
from ...engine.shapes import member
from ..protocol import Message, Phrase, Presence, Reason, Refused, Terms, count, encode, flag
from .connection import Connection
from .database import Database
from .limits import Allowance
from .matchmaking import Entry, Queue
from .options import Options
from .table import Seat, Table

log = logging.getLogger("koikoi.server")

_TIDY_EVERY = 60.0


class Lobby:
    """A table is in memory, and its clock runs, only while somebody is connected to it."""

    def __init__(
        self, options: Options, database: Database, clock: Callable[[], float], join_code: str
    ) -> None:
        self.paused = False
        """The last commit failed. Its tables wait, unchanged and untold, until it goes through."""
        self._options, self._limits = options, options.limits
        self._database, self._clock, self._join_code = database, clock, join_code
        self._queue = Queue(self._limits.accept)
        self._tables: dict[int, Table] = {}
        self._seated: dict[Connection, tuple[Table, Seat]] = {}
        self._untold: dict[int, Table] = {}
        self._new_tables = Allowance(self._limits.tables_per_address)
        self._replays = Allowance(self._limits.replayed_steps_per_address)
        self._phrases = Allowance(self._limits.phrases)
        self._table_count = database.table_count()
        self._tidy_at = clock() + _TIDY_EVERY

    def resume(self, connection: Connection, wanted: Seat) -> bool:
        """False if the player has no such seat."""
        if self.paused:
            raise Refused(Reason.DISK_FULL)
        # Not by storing those first: after a restart, each of thousands would wait for its own sync.
        unstored = (table.id for table in self._untold.values() if table.kept_seat(wanted))
        if (table_id := next(unstored, None) or self._database.table_of_seat(wanted)) is None:
            return False
        table = self._table(table_id, connection)
        seat = table.kept_seat(wanted)
        assert seat
        self._sit(connection, table, seat)
        return True

    def table_with(self, code: str, connection: Connection) -> Table:
        if not code.isascii() or (table_id := self._database.table_with(code)) is None:
            raise Refused(Reason.WRONG_CODE if self._join_code else Reason.NO_SUCH_TABLE)
        self._touch(table := self._table(table_id, connection))
        return table

    def join(self, connection: Connection, seat: Seat, table: Table) -> None:
        maker, *guests = table.seats
        if guests and guests[0].player == seat.player:
            seat = guests[0]
        elif maker.player == seat.player and not maker.connection:
            seat = maker  # With their own link. If they are here too, it is from a second window.
        elif guests:
            raise Refused(Reason.TABLE_FULL)
        else:
            table.seats.append(seat)
            table.introduce_again()
        # Their game may have gone on against the CPU, which a return would overwrite.
        if seat.absence is Presence.LEFT and seat in table.kept_seats:
            raise Refused(Reason.NO_SUCH_TABLE)
        self._sit(connection, table, seat)

    def enter(self, connection: Connection, seat: Seat, hello: Message) -> None:
        match hello["want"]:
            case "standings":
                self._tell_standings(connection, seat)
                connection.close()
            case "invite":
                terms = Terms.from_json(member(hello, "terms", dict))
                self._check_room(connection, seat)
                table = self._new_table(terms, [seat], self._join_code or secrets.token_hex(12))
                self._sit(connection, table, seat)
            case "queue":
                if (preset := member(hello, "preset", str)) not in PRESETS:
                    raise Refused(Reason.UNKNOWN_RULES)
                self._check_room(connection, seat)
                self._tell_standings(connection, seat)
                self._queue.add(Entry(seat, connection, preset, flag(hello, "bots")), self._clock())
            case _:
                raise Refused(Reason.GARBAGE)

    def heard(self, connection: Connection, message: Message) -> bool:
        """True if it moved a match on."""
        if entry := self._queue.entries.get(connection):
            self._heard_in_queue(entry, message)
            return False
        table, seat = self._seated[connection]
        match message["type"]:
            case "say":
                self._pass_on(table, seat, message.get("phrase"))
                return False
            case "leave":
                table.leave(seat)
                connection.close()
            case "adjourn":
                if not table.public and seat.absence is not Presence.LEFT:
                    seat.absence, table.changed = Presence.ADJOURNED, True
                connection.close()
            case "move" | "ready" | "take_back":
                # One that is late was sent again after a drop, or has crossed with a take-back or the clock.
                if count(message, "at") != table.next_step or table.early_ending or self.paused:
                    self._touch(table)
                    return False
                return self._act(connection, message)
            case _:
                raise Refused(Reason.GARBAGE)
        self._touch(table)
        return False

    def _act(self, connection: Connection, message: Message) -> bool:
        (table, seat), kind, now = self._seated[connection], message["type"], self._clock()
        self._touch(table)
        if (kind == "ready") != (table.to_move is None):
            raise Refused(Reason.ILLEGAL_MOVE)
        if kind == "ready":
            news = not seat.ready
            table.be_ready(seat, now)
            return news
        try:
            if kind == "take_back":
                if not self._replays.take(connection.origin, now, 2 * (table.next_step - table.first_step)):
                    raise Refused(Reason.TOO_FAST)
                table.take_back(seat, now)
                return False
            if len(moves := member(message, "moves", list)) not in (1, 2):
                raise Refused(Reason.GARBAGE)
            table.play(seat, moves, now)
        except IllegalMove:
            raise Refused(Reason.ILLEGAL_MOVE) from None
        return True

    def _heard_in_queue(self, entry: Entry, message: Message) -> None:
        if message["type"] in ("leave", "adjourn"):
            entry.connection.close()
        elif message["type"] != "ready":
            raise Refused(Reason.GARBAGE)
        elif both := self._queue.accept(entry):
            table = self._new_table(Terms(Rules.preset(entry.preset)), [each.seat for each in both], None)
            for each in both:
                self._sit(each.connection, table, each.seat)
            table.deal(self._clock())

    def _pass_on(self, table: Table, seat: Seat, phrase: object) -> None:
        if phrase in list(Phrase) and self._phrases.take((table.id, seat.id), self._clock()):
            for other in table.seats:
                if other is not seat and other.connection:
                    other.connection.send(encode("said", phrase=phrase))

    def ended(self, connection: Connection) -> None:
        if entry := self._queue.entries.get(connection):
            # Not to one who has kept an opponent waiting in vain.
            if entry.accepted or not entry.offered:
                self._new_tables.give_back(connection.origin)
            self._queue.remove(connection, self._clock())
        elif connection in self._seated:
            table, seat = self._seated.pop(connection)
            seat.connection, seat.ready = None, False
            if not table.referee and seat is not table.seats[0]:
                table.seats.remove(seat)
                table.introduce_again()
            table.allow_for_absence()
            table.changed = True
            self._touch(table)

    def tick(self) -> None:
        now = self._clock()
        self._queue.tick(now)
        if not self.paused:
            for table in self._tables.values():
                if table.deadline is not None and now > table.deadline:
                    table.time_is_up(now)
                    self._touch(table)
        self.commit()
        if now > self._tidy_at:
            self._tidy_at = now + _TIDY_EVERY
            for allowance in (self._new_tables, self._replays, self._phrases):
                allowance.forget_full(now)
            with suppress(sqlite3.Error):
                if not self._join_code:
                    self._database.delete_expired(self._tables)
                self._table_count = self._database.table_count()
                self._database.checkpoint()

    def commit(self) -> None:
        """
        One transaction for all that was heard in this turn of the loop, and then the news. What arrives
        while it waits for the disk makes up the next, so a slower disk only means larger commits.
        """
        if not self._untold:
            return
        try:
            self._database.store(self._untold.values())
        except sqlite3.Error as error:
            if not self.paused:
                log.error("moves cannot be stored, so every match waits: %s", error)
                self.paused = True
                for connection in self._seated:
                    connection.send(encode("paused"))
            return
        tables, self._untold, now = self._untold, {}, self._clock()
        if self.paused:
            log.info("moves are stored again")
            self.paused, tables = False, dict(self._tables)
            for table in tables.values():
                table.restart_clock(now)
        for table in tables.values():
            self._stored(table, now)

    def _stored(self, table: Table, now: float) -> None:
        if table.just_ended:
            log.info(
                "table %x ended: %s",
                table.id,
                table.early_ending.cause if table.early_ending else "played_out",
            )
            self._read_ratings(table)
        table.changed = table.just_ended = False
        if table.referee:
            table.referee.unstored.clear()
        table.tell(now)
        if table.deserted:
            for seat in table.seats:
                self._new_tables.give_back(seat.charged_to)
                if seat.connection:
                    del self._seated[seat.connection]
                    seat.connection.refuse(Reason.NO_SUCH_TABLE)
                    seat.connection = None
            self._table_count -= 1
        if not any(seat.connection for seat in table.seats):
            del self._tables[table.id]

    def _touch(self, table: Table) -> None:
        if not self._untold:
            asyncio.get_running_loop().call_soon(self.commit)
        self._untold[table.id] = table

    def _table(self, table_id: int, connection: Connection) -> Table:
        if not self._replays.has(connection.origin, self._clock()):
            raise Refused(Reason.TOO_FAST)
        if table_id not in self._tables:
            self._tables[table_id] = table = self._database.load(table_id, self._limits)
            table.seed = self._options.seed
            table.restart_clock(self._clock())
            self._read_ratings(table)
        table = self._tables[table_id]
        self._replays.take(connection.origin, self._clock(), table.next_step - table.first_step)
        return table

    def _new_table(self, terms: Terms, seats: list[Seat], code: str | None) -> Table:
        table = Table(terms, seats, self._limits, code, seed=self._options.seed)
        self._tables[table.id] = table
        self._table_count += 1
        return table

    def _check_room(self, connection: Connection, seat: Seat) -> None:
        if shutil.disk_usage(self._options.folder).free < self._limits.free_bytes:
            raise Refused(Reason.DISK_FULL)
        if self._table_count >= self._limits.tables:
            raise Refused(Reason.SERVER_FULL)
        if not self._new_tables.take(connection.origin, self._clock()):
            raise Refused(Reason.TOO_MANY_TABLES)
        seat.charged_to = connection.origin

    def _sit(self, connection: Connection, table: Table, seat: Seat) -> None:
        if seat.connection:
            del self._seated[seat.connection]
            seat.connection.refuse(Reason.REPLACED)
        if seat.absence is Presence.ADJOURNED:
            seat.absence = Presence.AWAY
        seat.connection, seat.next_step, seat.introduced, seat.ready = connection, 0, False, False
        self._seated[connection], table.changed = (table, seat), True
        self._touch(table)
        # As JSON, so that no name can pass for a part of the log, or command a terminal.
        name = json.dumps(seat.name, ensure_ascii=False)
        log.info("table %x seats player %s from %s, named %s", table.id, seat.player, connection.origin, name)

    def _read_ratings(self, table: Table) -> None:
        if table.public:
            for seat in table.seats:
                seat.profile = self._database.profile(seat)
            table.introduce_again()

    def _tell_standings(self, connection: Connection, seat: Seat) -> None:
        seat.profile = you = self._database.profile(seat)
        rank = None if you.rating is None else self._database.rank(seat.player, you.rating)
        best = [each.to_json() for each in self._database.best().values()]
        connection.send(encode("standings", you=you.to_json(), rank=rank, best=best))
