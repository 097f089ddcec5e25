"""All that a server keeps, in SQLite: tables with their steps, ratings and bans."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...locale import N_
from ...play.journal import Cause, Ending
from ..address import new_code
from ..protocol import Presence, Profile, Terms, to_text
from .errors import CannotServe
from .limits import Limits
from .ratings import Skill, after_match
from .referee import Referee
from .table import Seat, Table

FILE, VERSION = "server.sqlite", 1
BEST = 20
_DAY = 24 * 3600
_LOG_PAGES = 16_000
"""In the write-ahead log, before a commit stops to empty it: so many that few moves wait for that."""

_SCHEMA = """
CREATE TABLE server (name TEXT NOT NULL, join_code TEXT NOT NULL);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, code TEXT UNIQUE, terms TEXT NOT NULL, first_step INTEGER NOT NULL,
    ending TEXT, ending_seat INTEGER, expires INTEGER NOT NULL);
CREATE INDEX tables_by_expiry ON tables (expires);
CREATE TABLE seats (
    table_id INTEGER NOT NULL, seat INTEGER NOT NULL, id TEXT NOT NULL, player TEXT NOT NULL,
    name TEXT NOT NULL, bot INTEGER NOT NULL, absence TEXT NOT NULL, PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, id);
CREATE TABLE steps (
    table_id INTEGER NOT NULL, number INTEGER NOT NULL, step TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, bot INTEGER NOT NULL, rating INTEGER NOT NULL,
    matches INTEGER NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL);
CREATE INDEX players_by_rating ON players (rating DESC, id);
CREATE TABLE bans (who TEXT PRIMARY KEY)
"""
_LISTED = "players WHERE id NOT IN (SELECT who FROM bans)"


class Database:
    def __init__(self, folder: Path) -> None:
        """Raises `CannotServe` or `OSError`, and leaves a file that it cannot read as it is."""
        self.file = folder / FILE
        self.file.touch(0o600)  # It holds the hidden cards.
        try:
            self._sql = sqlite3.connect(self.file, timeout=1, isolation_level=None, check_same_thread=False)
            if (version := self._sql.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
                raise CannotServe(N_("{file} was written by a newer version of Koi-Koi."), file=self.file)
            self._sql.execute("PRAGMA journal_mode = WAL")
            self._sql.execute("PRAGMA synchronous = FULL")
            self._sql.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
            if not version:
                self._create()
            self.name: str
            self.join_code: str
            self.name, self.join_code = self._sql.execute("SELECT name, join_code FROM server").fetchone()
        except sqlite3.Error as error:
            raise CannotServe(N_("{file} cannot be used ({reason})."), file=self.file, reason=error) from None

    def _create(self) -> None:
        with self._transaction():
            for statement in _SCHEMA.split(";"):
                self._sql.execute(statement)
            self._sql.execute("INSERT INTO server VALUES (?, ?)", (secrets.token_hex(16), new_code()))
            self._sql.execute(f"PRAGMA user_version = {VERSION}")

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._sql.execute("BEGIN IMMEDIATE")
        with self._sql:
            yield

    def close(self) -> None:
        self._sql.close()

    def checkpoint(self) -> None:
        """Empties the write-ahead log into the file, which a quiet server's commits would seldom do."""
        self._sql.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def store(self, tables: Iterable[Table]) -> None:
        """One commit and one sync, with the ratings of the matches that ended; or raises `sqlite3.Error`."""
        with self._transaction():
            for table in tables:
                if table.just_ended and table.public:
                    self._rate(table)
                if table.deserted:
                    self._delete(table.id)
                    continue
                if table.changed:
                    self._store_seats(table)
                steps = table.referee.unstored if table.referee else []
                for number, step in enumerate(steps, table.next_step - len(steps)):
                    self._sql.execute(
                        "INSERT OR REPLACE INTO steps VALUES (?, ?, ?)", (table.id, number, step)
                    )

    def _store_seats(self, table: Table) -> None:
        days = 1 if table.public and table.in_play else 90 if table.in_play else 30
        self._sql.execute(
            "INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                *(table.id, table.code, to_text(table.terms.to_json()), table.first_step),
                *(table.early_ending or (None, None)),
                int(time.time()) + days * _DAY,
            ),
        )
        for index, seat in enumerate(table.kept_seats):
            row = table.id, index, seat.id, seat.player, seat.name, seat.bot, seat.absence
            self._sql.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        self._sql.execute("DELETE FROM steps WHERE table_id = ? AND number < ?", (table.id, table.first_step))

    def _delete(self, table_id: int) -> None:
        self._sql.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        self._sql.execute("DELETE FROM seats WHERE table_id = ?", (table_id,))
        self._sql.execute("DELETE FROM steps WHERE table_id = ?", (table_id,))

    def _rate(self, table: Table) -> None:
        if table.seats[0].player == table.seats[1].player:
            return
        query = "SELECT matches, mu, sigma FROM players WHERE id = ?"
        rows = [self._sql.execute(query, (seat.player,)).fetchone() or (0,) for seat in table.seats]
        skills = after_match([Skill(*row[1:]) for row in rows], table.winner)
        for seat, row, skill in zip(table.seats, rows, skills, strict=True):
            rated = seat.player, seat.name, seat.bot, skill.rating, row[0] + 1, *skill
            self._sql.execute("INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?)", rated)

    def table_of_seat(self, seat: Seat) -> int | None:
        query = "SELECT table_id FROM seats WHERE player = ? AND id = ?"
        return self._first(query, seat.player, seat.id)

    def table_with(self, code: str) -> int | None:
        return self._first("SELECT id FROM tables WHERE code = ?", code)

    def table_count(self) -> int:
        return self._first("SELECT count(*) FROM tables") or 0

    def _first(self, query: str, *values: object) -> int | None:
        row = self._sql.execute(query, values).fetchone()
        return None if row is None else int(row[0])

    def load(self, table_id: int, limits: Limits) -> Table:
        query = "SELECT code, terms, first_step, ending, ending_seat FROM tables WHERE id = ?"
        code, terms_text, first_step, cause, who = self._sql.execute(query, (table_id,)).fetchone()
        query = "SELECT id, player, name, bot, absence FROM seats WHERE table_id = ? ORDER BY seat"
        seats = [
            Seat(id, player, name, bool(bot), Presence(absence))
            for id, player, name, bot, absence in self._sql.execute(query, (table_id,))
        ]
        query = "SELECT step FROM steps WHERE table_id = ? ORDER BY number"
        steps = [step for (step,) in self._sql.execute(query, (table_id,))]
        terms = Terms.from_json(json.loads(terms_text))
        referee = Referee.restored(terms, steps) if steps else None
        return Table(
            terms, seats, limits, code, table_id, referee, first_step, cause and Ending(Cause(cause), who)
        )

    def delete_expired(self, in_use: Iterable[int]) -> None:
        """A few at a time."""
        query = "SELECT id FROM tables WHERE expires < ? LIMIT 200"
        if expired := {id for (id,) in self._sql.execute(query, (time.time(),))}.difference(in_use):
            with self._transaction():
                for table_id in expired:
                    self._delete(table_id)

    def profile(self, seat: Seat) -> Profile:
        row = self._sql.execute("SELECT rating, matches FROM players WHERE id = ?", (seat.player,)).fetchone()
        return Profile(seat.name, seat.bot, *(row or ()))

    def best(self, count: int = BEST) -> dict[str, Profile]:
        """By their ids."""
        query = f"SELECT id, name, bot, rating, matches FROM {_LISTED} ORDER BY rating DESC, id LIMIT ?"
        rows = self._sql.execute(query, (count,))
        return {id: Profile(name, bool(bot), rating, matches) for id, name, bot, rating, matches in rows}

    def rank(self, player: str, rating: int) -> int:
        ahead = self._first(f"SELECT count(*) FROM {_LISTED} AND rating > ?", rating) or 0
        tied = self._first(f"SELECT count(*) FROM {_LISTED} AND rating = ? AND id < ?", rating, player) or 0
        return ahead + tied + 1

    def bans(self) -> set[str]:
        """Ids of players, and addresses."""
        return {who for (who,) in self._sql.execute("SELECT who FROM bans")}

    def ban(self, who: str) -> None:
        self._sql.execute("INSERT OR IGNORE INTO bans VALUES (?)", (who,))

    def unban(self, who: str) -> None:
        self._sql.execute("DELETE FROM bans WHERE who = ?", (who,))
