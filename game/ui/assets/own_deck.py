"""A folder of the player's own cards, read in the background so that the window never waits for it."""

from pathlib import Path
from threading import Thread

import pygame

from ...engine import DECK, Card
from ...locale import _
from ...store.deck_folder import find_deck
from ...store.files import FileError
from ..text import words

_MOST_NAMED = 5


class OwnDeck:
    def __init__(self, folder: Path) -> None:
        """Raises FileError if there is no deck in the folder."""
        self.folder = folder
        self.files = find_deck(folder)
        self.read: dict[Path, pygame.Surface | FileError] = {}
        self._wanted = True
        self._reader = Thread(target=self._read_all, daemon=True)
        self._reader.start()

    def _read_all(self) -> None:
        from .own_pictures import read_card

        for _card, path in sorted([*self.files.named.items(), *self.files.numbered.items()]):
            try:
                if self._wanted:
                    self.read[path] = read_card(path)
            except FileError as error:
                self.read[path] = error

    @property
    def ready(self) -> bool:
        return not self._reader.is_alive()

    def wait(self) -> None:
        self._reader.join()

    def abandon(self) -> None:
        self._wanted = False

    def pictures(self, chaff_first: bool) -> dict[Card, pygame.Surface]:
        """Those read so far."""
        found = {card: self.read.get(path) for card, path in self.files.by_card(chaff_first).items()}
        return {card: picture for card, picture in found.items() if isinstance(picture, pygame.Surface)}

    def faults(self, chaff_first: bool) -> dict[Card, str]:
        """Why our card stands in for one of the player's."""
        paths, faults = self.files.by_card(chaff_first), {}
        for card in DECK:
            if card not in paths:
                faults[card] = _("{card} has no picture", card=f"{words.card(card)} ({card})")
            elif isinstance(error := self.read.get(paths[card]), FileError):
                faults[card] = error.translated()
        return faults

    def complaint(self, chaff_first: bool) -> str:
        """Empty if all 48 are well."""
        faults = list(self.faults(chaff_first).values())
        named = "; ".join(faults[:_MOST_NAMED])
        if len(faults) > _MOST_NAMED:
            more = len(faults) - _MOST_NAMED
            return _("Our cards stand in for some of yours. {faults}; and {n} more.", faults=named, n=more)
        return named and _("Our cards stand in for some of yours. {faults}.", faults=named)
