"""The database. Totals are brought up to date as a match is filed, so no reading grows with their number."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ...engine import InvalidInput
from ...engine.errors import NewerVersion
from ...play.journal import Save
from ...play.players import own_seat
from .. import save_file
from ..save_file import LATEST_TIME
from .figures import Calls, Figures, Outcome, Point, Scope, Streaks, Tally, calls_and_yaku, outcome, scopes

VERSION = 1
_RECENT = 60

_TABLES = (
    "matches (id TEXT PRIMARY KEY, save TEXT NOT NULL)",
    "listings (scope, place, id, time, outcome, margin, PRIMARY KEY (scope, place)) WITHOUT ROWID",
    "tallies (scope, opponent, rounds, wins, losses, ties, abandoned, best,"
    " PRIMARY KEY (scope, opponent, rounds))",
    "totals (scope PRIMARY KEY, streak, longest_streak, calls, calls_paid, call_gain)",
    "yaku (scope, key, count, PRIMARY KEY (scope, key))",
)
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)
_LOCK_TIMEOUT = 2.0
"""Seconds to wait for another copy of the game, which holds the file for a few thousandths."""


class Damaged(InvalidInput):
    """The file is not a database of results."""


class Archive:
    """Any method may raise `Damaged`, `NewerVersion` or `OSError`. The file is open only during a call."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def file(self, *saves: Save) -> None:
        """A match that is already there is left as it is."""
        with self._open(writing=True) as database:
            for save in saves:
                row = save.id, save_file.to_text(save)
                if database.execute("INSERT OR IGNORE INTO matches VALUES (?, ?)", row).rowcount:
                    _count(database, save)

    def figures(self, scope: Scope) -> Figures:
        with self._open() as database:
            key = scope.key
            tallies = _rows(
                database, "SELECT * FROM tallies WHERE scope = ?", (key,), str, str, *[int] * 5, int | None
            )
            yaku = _rows(database, "SELECT key, count FROM yaku WHERE scope = ?", (key,), str, int)
            recent = _rows(
                database,
                "SELECT min(max(time, 0), ?), outcome, margin FROM listings"
                " WHERE scope = ? AND outcome < ? ORDER BY place DESC LIMIT ?",
                (LATEST_TIME, key, Outcome.ABANDONED, _RECENT),
                *[int] * 3,
            )
            return Figures(
                _listed(database, key),
                {(opponent, rounds): Tally(*counts) for _, opponent, rounds, *counts in tallies},
                *_totals(database, key),
                dict(yaku),
                [Point(*row) for row in reversed(recent)],
            )

    def page(self, scope: Scope, start: int, count: int) -> list[Save | None]:
        """Newest first, leaving out the newest `start`. One that cannot be read is None."""
        with self._open() as database:
            rows = database.execute(
                "SELECT CAST(save AS BLOB) FROM listings JOIN matches USING (id)"
                " WHERE scope = ? AND place <= ? ORDER BY place DESC LIMIT ?",
                (scope.key, _listed(database, scope.key) - start, count),
            ).fetchall()
            return [_readable(text or b"") for (text,) in rows]

    def clear(self) -> None:
        with self._open(writing=True) as database:
            # Not every build of SQLite wipes deleted rows unasked.
            database.execute("PRAGMA secure_delete = ON")
            for table in _TABLES:
                database.execute(f"DELETE FROM {table.split()[0]}")

    @contextmanager
    def _open(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. Reading creates no file."""
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        place = self.path if writing or self.path.exists() else ":memory:"
        try:
            with (
                closing(sqlite3.connect(place, timeout=_LOCK_TIMEOUT, isolation_level=None)) as database,
                database,
            ):
                database.text_factory = lambda text: text.decode(errors="replace")
                database.execute("PRAGMA auto_vacuum = FULL" if writing else "")
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                _prepare(database)
                yield database
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damage.
            raise Damaged("its tables are not readable") from error
        except sqlite3.Error as error:
            damaged = error.sqlite_errorcode & 0xFF in _SIGNS_OF_DAMAGE
            raise (Damaged(ascii(str(error))[:200]) if damaged else OSError(str(error))) from error


def _prepare(database: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise NewerVersion(f"unknown version {version}; this program reads version {VERSION}")
    if version < VERSION:
        for table in _TABLES:
            database.execute(f"CREATE TABLE {table}")
        database.execute(f"PRAGMA user_version = {VERSION}")


def _rows(database: sqlite3.Connection, query: str, values: tuple[object, ...], *types: Any) -> list[Any]:
    """SQLite lets any column hold anything, so each is checked against its type."""
    rows = database.execute(query, values).fetchall()
    if not all(len(row) == len(types) and all(map(isinstance, row, types)) for row in rows):
        raise Damaged("a total is not a number")
    return rows


def _readable(text: bytes) -> Save | None:
    try:
        return save_file.from_text(text.decode())
    except (InvalidInput, UnicodeDecodeError):
        return None


def _listed(database: sqlite3.Connection, scope: str) -> int:
    rows = _rows(database, "SELECT max(place) FROM listings WHERE scope = ?", (scope,), int | None)
    return rows[0][0] or 0


def _totals(database: sqlite3.Connection, scope: str) -> tuple[Streaks, Calls]:
    rows = _rows(database, "SELECT * FROM totals WHERE scope = ?", (scope,), str, *[int] * 5)
    return (Streaks(*rows[0][1:3]), Calls(*rows[0][3:])) if rows else (Streaks(), Calls())


def _count(database: sqlite3.Connection, save: Save) -> None:
    match, seat = save.match, own_seat(save.setup.players)
    keys = [scope.key for scope in scopes(save)]
    ending = margin = None
    if seat is not None:
        scores = match.result.scores
        ending, margin = outcome(match, seat), scores[seat] - scores[1 - seat]
        _add_to_totals(database, keys, save, seat, ending)
    for key in keys:
        row = key, _listed(database, key) + 1, save.id, save.time, ending, margin
        database.execute("INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?)", row)


def _add_to_totals(
    database: sqlite3.Connection, keys: list[str], save: Save, seat: int, ending: Outcome
) -> None:
    match = save.match
    calls, made = calls_and_yaku(match, seat)
    best = match.result.scores[seat] if match.finished else None
    tally = save.setup.kinds[1 - seat], match.rules.rounds, *(ending is each for each in Outcome), best
    for key in keys:
        database.execute(
            "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (scope, opponent, rounds)"
            " DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,"
            " ties = ties + excluded.ties, abandoned = abandoned + excluded.abandoned,"
            " best = coalesce(max(best, excluded.best), best, excluded.best)",
            (key, *tally),
        )
        database.executemany(
            "INSERT INTO yaku VALUES (?, ?, ?) ON CONFLICT (scope, key)"
            " DO UPDATE SET count = count + excluded.count",
            [(key, yaku, count) for yaku, count in made.items()],
        )
        streaks, earlier = _totals(database, key)
        streak = streaks.current + 1 if ending is Outcome.WIN else 0
        row = key, streak, max(streak, streaks.longest), *map(sum, zip(earlier, calls, strict=True))
        database.execute("INSERT OR REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?)", row)
