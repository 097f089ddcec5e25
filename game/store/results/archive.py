"""The results. Totals are brought up to date as a match is filed, so no reading grows with their number."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from ...atomic_file import move
from ...engine import InvalidInput
from ...play.journal import Analysis, Save
from ...play.players import own_seat
from ...play.setup import Mode
from .. import save_file
from ..locks import file_lock
from ..save_file import LATEST_TIME
from .database import LOCK_TIMEOUT, TABLES, Damaged, add_new_tables, new_database, transaction
from .figures import (
    EVERY_MATCH,
    STUDIES,
    Calls,
    Figures,
    Outcome,
    Point,
    Scope,
    Streaks,
    Tally,
    calls_and_yaku,
    opponent,
    outcome,
    scopes,
)
from .salvage import salvage
from .summaries import Summary, from_row, to_row

_RECENT = 60
_TALLIED = (Outcome.WIN, Outcome.LOSS, Outcome.TIE, Outcome.ABANDONED)


class Archive:
    """Any method may raise `Damaged`, `NewerVersion` or `OSError`. The file is open only during a call."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def file(self, *saves: Save) -> None:
        """A match that is already there is left as it is."""
        with self._writing() as database:
            _file(database, saves)

    def filed(self, ids: Iterable[str]) -> list[str]:
        """Those of the ids that are there."""
        with self._reading() as database:
            return [each for each in ids if _stored(database, each)]

    def match(self, match_id: str) -> Save | None:
        with self._reading() as database:
            return _readable(_stored(database, match_id))

    def set_analysis(self, match_id: str, analysis: Analysis) -> None:
        """In place of any earlier one, unless the match could not be read back with it."""
        with self._writing() as database:
            if save := _readable(_stored(database, match_id)):
                text = save_file.to_text(save := replace(save, analysis=analysis))
                if _readable(text.encode()):
                    database.execute("UPDATE matches SET save = ? WHERE id = ?", (text, match_id))
                    _summarise(database, save)

    def summaries(
        self, scope: Scope = EVERY_MATCH, most: int = -1, mode: Mode | None = None
    ) -> list[Summary]:
        """Oldest first; with `most`, the latest so many. It replays no record."""
        with self._reading() as database:
            add_new_tables(database, "TEMP")
            rows = _rows(
                database,
                "SELECT id, min(max(time, 0), ?), outcome, margin, score, mode, opponent, practice, aids,"
                " judge, rating, feat FROM listings JOIN summaries USING (id)"
                " WHERE scope = ? AND mode = coalesce(?, mode) ORDER BY place DESC LIMIT ?",
                (LATEST_TIME, scope.key, mode, most),
                *(str, int, *[int | None] * 3, str, str, int, str, str | None, str | None, int),
            )
            return [from_row(row) for row in reversed(rows)]

    def figures(self, scope: Scope) -> Figures:
        with self._reading() as database:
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

    def page(self, scope: Scope, start: int, most: int) -> list[Save | None]:
        """Newest first, leaving out the newest `start`. One that cannot be read is None."""
        with self._reading() as database:
            rows = database.execute(
                "SELECT CAST(save AS BLOB) FROM listings JOIN matches USING (id)"
                " WHERE scope = ? AND place <= ? ORDER BY place DESC LIMIT ?",
                (scope.key, _listed(database, scope.key) - start, most),
            ).fetchall()
            return [_readable(text or b"") for (text,) in rows]

    def first_places(self, scope: Scope) -> dict[str, int]:
        """By yaku, the place of the first match that had it, the oldest being 1. Version 1 noted none."""
        with self._reading() as database:
            add_new_tables(database, "TEMP")
            return dict(
                _rows(database, "SELECT key, place FROM firsts WHERE scope = ?", (scope.key,), str, int)
            )

    def at_place(self, scope: Scope, place: int) -> Save | None:
        with self._reading() as database:
            rows = _rows(
                database, "SELECT id FROM listings WHERE scope = ? AND place = ?", (scope.key, place), str
            )
            return _readable(_stored(database, rows[0][0])) if rows else None

    def clear(self) -> None:
        with self._writing() as database:
            for table in TABLES:
                database.execute(f"DELETE FROM {table}")

    def rebuild(self) -> tuple[int, Path | None]:
        """Makes a new file, and all its totals, from the matches that can still be read in this one.

        Returns their number, and where the old file is kept unless it was empty.
        """
        with self._lock():
            data = self.path.read_bytes()
            saves = salvage(data)
            fresh, kept = self._build(saves), None
            if data:
                # A copy, so that there is no instant without a results file.
                names = (Path(f"{self.path}.damaged-{number}") for number in count(1))
                kept = next(name for name in names if not name.exists())
                kept.write_bytes(data)
            self._put_in_place(fresh)
        return len(saves), kept

    def _reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """Creates no file."""
        return transaction(self.path) if self.path.exists() else new_database()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._lock():
            if not self.path.exists():
                # Made beside its place, so that an empty file is never of our making.
                self._put_in_place(self._build(()))
            with transaction(self.path, writing=True) as database:
                yield database

    def _lock(self) -> AbstractContextManager[object]:
        """SQLite's own lock would not keep another window from writing to a file that is being replaced."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return file_lock(self.path.with_suffix(".lock"), LOCK_TIMEOUT)

    def _build(self, saves: Iterable[Save]) -> Path:
        fresh = self.path.resolve().with_suffix(".new")
        fresh.unlink(missing_ok=True)
        with new_database(fresh) as database:
            _file(database, saves)
        return fresh

    def _put_in_place(self, fresh: Path) -> None:
        place = self.path.resolve()
        # SQLite would play an earlier file's journal into this one.
        Path(f"{place}-journal").unlink(missing_ok=True)
        move(fresh, place)


def _file(database: sqlite3.Connection, saves: Iterable[Save]) -> None:
    for save in saves:
        row = save.id, save_file.to_text(save)
        if database.execute("INSERT OR IGNORE INTO matches VALUES (?, ?)", row).rowcount:
            _count(database, save)
            _summarise(database, save)


def _summarise(database: sqlite3.Connection, save: Save) -> None:
    database.execute("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", to_row(save))


def _stored(database: sqlite3.Connection, match_id: str) -> bytes:
    row = database.execute("SELECT CAST(save AS BLOB) FROM matches WHERE id = ?", (match_id,)).fetchone()
    return (row and row[0]) or b""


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
    if seat is not None and keys != [STUDIES.key]:
        scores = match.result.scores
        ending, margin = outcome(save, seat), scores[seat] - scores[1 - seat]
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
    tally = opponent(save, seat), match.rules.rounds, *(ending is each for each in _TALLIED), best
    for key in keys:
        database.execute(
            "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (scope, opponent, rounds)"
            " DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,"
            " ties = ties + excluded.ties, abandoned = abandoned + excluded.abandoned,"
            " best = coalesce(max(best, excluded.best), best, excluded.best)",
            (key, *tally),
        )
        database.executemany(
            "INSERT OR IGNORE INTO firsts SELECT :scope, :yaku, :place"
            " WHERE NOT EXISTS (SELECT 1 FROM yaku WHERE scope = :scope AND key = :yaku)",
            [{"scope": key, "yaku": yaku, "place": _listed(database, key) + 1} for yaku in made],
        )
        database.executemany(
            "INSERT INTO yaku VALUES (?, ?, ?) ON CONFLICT (scope, key)"
            " DO UPDATE SET count = count + excluded.count",
            [(key, yaku, times) for yaku, times in made.items()],
        )
        streaks, earlier = _totals(database, key)
        streak = {Outcome.WIN: streaks.current + 1, Outcome.INTERRUPTED: streaks.current}.get(ending, 0)
        row = key, streak, max(streak, streaks.longest), *map(sum, zip(earlier, calls, strict=True))
        database.execute("INSERT OR REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?)", row)
