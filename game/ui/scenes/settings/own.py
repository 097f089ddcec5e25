"""Takes in the player's own decks and tables, chosen or dropped on the window."""

import os
from functools import partial
from pathlib import Path

from ....locale import _
from ....store import deck_folder
from ....store.files import FileError
from ...app import App
from ...own_deck import OwnDeck
from ...table.table_map import TABLES, TableMap
from ..file_picker import FilePicker
from ..question import Question
from .deck_preview import DeckPreview


def take_furnishing(app: App, path: Path) -> bool:
    """False unless it is a map, a folder, or a picture, which stands for its folder."""
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        preview_deck(app, path)
    elif path.suffix.lower() in deck_folder.SUFFIXES:
        preview_deck(app, path.parent)
    elif path.suffix.lower() in (".tmx", ".tmj"):
        use_table(app, path)
    else:
        return False
    return True


def ask_for_table(app: App) -> None:
    start = None if app.settings.table in TABLES else Path(app.settings.table).parent
    app.push(FilePicker(app, _("Choose a table"), partial(use_table, app), (".tmx",), start))


def ask_for_deck(app: App) -> None:
    app.push(FilePicker(app, _("Choose a folder of cards"), partial(preview_deck, app)))


def use_table(app: App, path: Path) -> None:
    path = path.absolute()
    try:
        app.furnishings.take_table(str(path), TableMap(path))
    except FileError as error:
        _refuse(app, _("This table cannot be used"), error)
    else:
        app.change_settings(table=str(path))
        app.notify(_("The table is now {file}.", file=path.name))


def preview_deck(app: App, folder: Path) -> None:
    folder = folder.absolute()
    # Pictures dropped together arrive one by one.
    if isinstance(app.scene, DeckPreview):
        if app.scene.own.folder == folder:
            return
        app.pop()
    try:
        app.push(DeckPreview(app, OwnDeck(folder)))
    except FileError as error:
        _refuse(app, _("There is no deck here"), error)


def _refuse(app: App, title: str, error: FileError) -> None:
    if not (isinstance(app.scene, Question) and app.scene.message == error.translated()):
        app.push(Question(app, title, error.translated()))
