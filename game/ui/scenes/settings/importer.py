"""Takes in the player's own decks and tables, chosen or dropped on the window."""

import os
from contextlib import suppress
from pathlib import Path

from ....locale import _
from ....store.decks.folder import SUFFIXES, find_deck
from ....store.files import FileError
from ....store.settings import Settings
from ...assets.appearance import Appearance
from ...assets.own_deck import OwnDeck
from ...assets.table_map import TABLES, TableMap
from ...core.dialogs.file_picker import FilePicker
from ...core.dialogs.question import Question
from ...core.scene import SceneStack
from .deck_preview import DeckPreview


class Importer:
    def __init__(self, stack: SceneStack, settings: Settings, appearance: Appearance) -> None:
        self._stack, self._settings, self._appearance = stack, settings, appearance

    def take(self, path: Path) -> bool:
        """False unless it is a map, a folder, or a picture."""
        if os.path.isdir(path):  # noqa: PTH112 (never raises)
            self.preview_deck(path)
        elif path.suffix.lower() in SUFFIXES:
            self._take_picture(path.absolute())
        elif path.suffix.lower() in (".tmx", ".tmj"):
            self._use_table(path)
        else:
            return False
        return True

    def _take_picture(self, path: Path) -> None:
        """It stands for its folder, unless it is a sheet of all the cards."""
        top = self._stack.top
        # Pictures dropped together arrive one by one.
        if not (isinstance(top, DeckPreview) and top.own.folder == path.parent):
            with suppress(FileError):
                find_deck(path)
                return self.preview_deck(path)
        return self.preview_deck(path.parent)

    def ask_for_table(self) -> None:
        start = None if self._settings.table in TABLES else Path(self._settings.table).parent
        self._stack.push(FilePicker(self._stack, _("Choose a table"), self._use_table, (".tmx",), start))

    def ask_for_deck(self) -> None:
        self._stack.push(FilePicker(self._stack, _("Choose a folder of cards"), self.preview_deck))

    def _use_table(self, path: Path) -> None:
        path = path.absolute()
        try:
            self._appearance.take_table(str(path), TableMap(path))
        except FileError as error:
            self._refuse(_("This table cannot be used"), error)
        else:
            self._settings.table = str(path)
            self._stack.notify(_("The table is now {file}.", file=path.name))

    def preview_deck(self, folder: Path) -> None:
        stack, folder = self._stack, folder.absolute()
        if isinstance(stack.top, DeckPreview):
            if stack.top.own.folder == folder:
                return
            stack.pop()
        try:
            files = find_deck(folder)
        except FileError as error:
            self._refuse(_("There is no deck here"), error)
        else:
            own = OwnDeck(folder, self._settings, files)
            stack.push(DeckPreview(stack, self._settings, self._appearance, own, files))

    def _refuse(self, title: str, error: FileError) -> None:
        top = self._stack.top
        if not (isinstance(top, Question) and top.message == error.translated()):
            self._stack.push(Question(self._stack, title, error.translated()))
