"""The ways into the replay viewer, which is loaded only when it is wanted."""

from pathlib import Path

from ..cpu import LEVELS
from ..engine import Record
from ..locale import _
from ..play.seats import PERSON
from ..store.files import FileError
from ..store.record_file import read_matches
from .app import App

RECORD_SUFFIXES = (".json", ".jsonl")


def open_review(app: App, record: Record, kinds: tuple[str, str] | None = None, seat: int = 0) -> None:
    """Without `kinds`, a player named after a CPU level is taken to be that level."""
    from .scenes.replay import Replay

    first, second = (name if name in LEVELS else PERSON for name in record.players)
    app.push(Replay(app, record, kinds or (first, second), seat))


def open_record_file(app: App, path: Path) -> None:
    """Its first record."""
    try:
        record = next(read_matches(path)).record
    except FileError as error:
        error.name = path.name
        app.notify(_("This record cannot be opened. {problem}", problem=error.translated()))
    else:
        open_review(app, record)
