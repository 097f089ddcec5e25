"""The results file: its tables and versions, and how it is opened and made."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...engine import InvalidInput
from ...engine.errors import NewerVersion
from .salvage import PAGE_SIZE

VERSION = 2
TABLES = {
    "matches": "(id TEXT PRIMARY KEY, save TEXT NOT NULL)",
    "listings": "(scope, place, id, time, outcome, margin, PRIMARY KEY (scope, place)) WITHOUT ROWID",
    "tallies": "(scope, opponent, rounds, wins, losses, ties, abandoned, best,"
    " PRIMARY KEY (scope, opponent, rounds))",
    "totals": "(scope PRIMARY KEY, streak, longest_streak, calls, calls_paid, call_gain)",
    "yaku": "(scope, key, count, PRIMARY KEY (scope, key))",
    "summaries": "(id PRIMARY KEY, score, mode, opponent, practice, aids, judge, rating, feat)",
    "firsts": "(scope, key, place, PRIMARY KEY (scope, key))",
}
"""All but the first are derived from the first."""
LOCK_TIMEOUT = 2.0
"""Seconds to wait for another copy of the game, which holds the file for a few thousandths."""
_SUMMARIES_OF_VERSION_1 = (
    "SELECT id, NULL, 'ordinary', coalesce("
    " (SELECT value FROM json_each(save, '$.seats') WHERE value != 'person'), 'person'),"
    " json_extract(save, '$.practice'), json_extract(save, '$.aids'), NULL, NULL, 0 FROM matches"
    " WHERE CASE WHEN json_valid(save) THEN json_type(save, '$.aids') = 'array'"
    " AND json_type(save, '$.practice') IN ('true', 'false') END"
)
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)


class Damaged(InvalidInput):
    """The file is not a database of results."""


@contextmanager
def transaction(path: Path, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """On a file that exists. Nothing is written to it before its version is known."""
    with _connection(path) as database:
        database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        if _version(database) < VERSION and writing:
            # Each save has its own version, and those of version 1 add up to the same totals as before.
            add_new_tables(database)
            _stamp(database)
        yield database


def add_new_tables(database: sqlite3.Connection, kind: str = "") -> None:
    """To a file of version 1, whose firsts stay unknown. Replaying its records would take far longer."""
    if _version(database) == 1:
        database.execute(f"CREATE {kind} TABLE firsts {TABLES['firsts']}")
        if kind:
            # Only the rows that are read are then worked out.
            names = TABLES["summaries"].replace(" PRIMARY KEY", "")
            database.execute(f"CREATE {kind} VIEW summaries {names} AS {_SUMMARIES_OF_VERSION_1}")
        else:
            database.execute(f"CREATE TABLE summaries {TABLES['summaries']}")
            database.execute(f"INSERT INTO summaries {_SUMMARIES_OF_VERSION_1}")


@contextmanager
def new_database(path: Path | None = None) -> Iterator[sqlite3.Connection]:
    """One transaction on empty tables: in a new file, or in memory."""
    with _connection(path or ":memory:") as database:
        database.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        database.execute("PRAGMA auto_vacuum = FULL")
        database.execute("BEGIN")
        for name, columns in TABLES.items():
            database.execute(f"CREATE TABLE {name} {columns}")
        _stamp(database)
        yield database


@contextmanager
def _connection(place: Path | str) -> Iterator[sqlite3.Connection]:
    try:
        with (
            closing(sqlite3.connect(place, timeout=LOCK_TIMEOUT, isolation_level=None)) as database,
            database,
        ):
            database.text_factory = lambda text: text.decode(errors="replace")
            # A save is deleted once its row is committed. With less, a power cut may still undo the commit.
            database.execute("PRAGMA synchronous = EXTRA")
            # Not every build of SQLite wipes deleted rows unasked.
            database.execute("PRAGMA secure_delete = ON")
            yield database
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damage.
        raise Damaged("its tables are not readable") from error
    except sqlite3.Error as error:
        damaged = error.sqlite_errorcode & 0xFF in _SIGNS_OF_DAMAGE
        raise (Damaged(ascii(str(error))[:200]) if damaged else OSError(str(error))) from error


def _version(database: sqlite3.Connection) -> int:
    """An SQL dump drops `user_version`, so from version 2 on a table says it too."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    if version <= VERSION and "version" in tables:
        version = database.execute("SELECT max(CAST(number AS INTEGER)) FROM version").fetchone()[0] or 0
    if version > VERSION:
        raise NewerVersion(f"unknown version {version}; this program reads version {VERSION}")
    version = version if "version" in tables else 1
    if TABLES.keys() - tables != ({"summaries", "firsts"} if version == 1 else set()):
        raise Damaged("a table is missing")
    return int(version)


def _stamp(database: sqlite3.Connection) -> None:
    database.execute("CREATE TABLE IF NOT EXISTS version (number)")
    database.execute("INSERT INTO version VALUES (?)", (VERSION,))
    database.execute(f"PRAGMA user_version = {VERSION}")
