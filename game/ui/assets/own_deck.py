"""The player's own cards, read in the background so that the window never waits for them."""

from functools import lru_cache
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import pygame

from ...engine import DECK, Card
from ...locale import _
from ...store.decks.arrangement import BACK, Arrangement
from ...store.files import FileError
from ...store.settings import Settings
from ..text import words

if TYPE_CHECKING:
    from ...store.decks.folder import DeckFiles

_MOST_NAMED = 5


class OwnDeck:
    def __init__(self, folder: Path, settings: Settings, files: "DeckFiles | None" = None) -> None:
        """With `files`, it is for the preview, and the spare pictures are read as well."""
        self.folder = folder
        self.arrangement = Arrangement((None,) * (BACK + 1))
        self.read: dict[str, pygame.Surface | FileError] = {}
        self.refusal: FileError | None = None
        """Why there is no deck."""
        self.forgotten: FileError | None = None
        """Why the player's arrangement of it cannot be used."""
        self._wanted = True
        if files:
            self._recall(files, settings)
        self._reader = Thread(target=self._read_all, args=(files, settings), daemon=True)
        self._reader.start()

    def _recall(self, files: "DeckFiles", settings: Settings) -> None:
        from ...store.decks.arrangement_file import recall

        try:
            self.arrangement = recall(self.folder, files, settings)
        except FileError as error:
            self.arrangement, self.forgotten = files.found, error

    def _read_all(self, given: "DeckFiles | None", settings: Settings) -> None:
        from ...store.decks.folder import SHEET_SIZE, find_deck
        from ...store.pictures import read_picture
        from .own_pictures import as_card, read_card

        try:
            files = given or find_deck(self.folder)
        except FileError as error:
            self.refusal = error
            return
        if not given:
            self._recall(files, settings)
        read_sheet = lru_cache(maxsize=1)(read_picture)
        for picture in filter(None, self.arrangement.pictures[: None if given else BACK + 1]):
            if not self._wanted:
                return
            path = files.folder / files.file_name(picture)
            try:
                if cell := files.cells.get(picture):
                    self.read[picture] = as_card(read_sheet(path, SHEET_SIZE).crop(cell), picture)
                else:
                    self.read[picture] = read_card(path)
            except FileError as error:
                self.read[picture] = error

    @property
    def ready(self) -> bool:
        return not self._reader.is_alive()

    def wait(self) -> None:
        self._reader.join()

    def abandon(self) -> None:
        self._wanted = False

    def picture(self, name: str | None) -> pygame.Surface | None:
        """If it has been read, and well."""
        found = self.read.get(name or "")
        return found if isinstance(found, pygame.Surface) else None

    def pictures(self, with_back: bool) -> dict[Card | None, pygame.Surface]:
        """The back is under None."""
        names = zip([*DECK, None] if with_back else DECK, self.arrangement.pictures, strict=False)
        return {card: picture for card, name in names if (picture := self.picture(name))}

    def faults(self) -> dict[int, str]:
        """By place, why our picture stands in for the player's."""
        faults = {}
        for place, name in enumerate(self.arrangement.pictures[: BACK + 1]):
            if isinstance(error := self.read.get(name or ""), FileError):
                faults[place] = error.translated()
            elif not name and place < BACK:
                faults[place] = _("{card} has no picture", card=f"{words.card(DECK[place])} ({DECK[place]})")
        return faults

    def complaints(self) -> list[str]:
        if self.refusal:
            return [_("Your deck cannot be used. {reason}.", reason=self.refusal.translated())]
        complaints, faults = [], list(self.faults().values())
        if self.forgotten:
            reason = self.forgotten.translated()
            complaints.append(_("Your arrangement of this deck cannot be used. {reason}.", reason=reason))
        named, more = "; ".join(faults[:_MOST_NAMED]), len(faults) - _MOST_NAMED
        if more > 0:
            complaints.append(
                _("Our cards stand in for some of yours. {faults}; and {n} more.", faults=named, n=more)
            )
        elif faults:
            complaints.append(_("Our cards stand in for some of yours. {faults}.", faults=named))
        return complaints
