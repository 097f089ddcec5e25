"""When, and with which cards, the player first made each yaku."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine.cards import Cards
from ...play.journal import Save
from ...play.players import own_seat
from .archive import Archive
from .figures import Scope, finished_rounds


class First(NamedTuple):
    save: Save
    round: int
    cards: Cards


class FirstsSearch:
    """Reads one match a step: those noted as firsts, then for version 1 all from the oldest on."""

    def __init__(self, scope: Scope, matches: int, made: Iterable[str]) -> None:
        self.found: dict[str, First] = {}
        self._scope, self._matches, self._missing = scope, matches, dict.fromkeys(made)
        self._noted: dict[str, int] | None = None
        self._read = 0

    @property
    def done(self) -> bool:
        return not self._missing

    def step(self, archive: Archive) -> bool:
        """Whether that was the last."""
        if self._noted is None:
            self._noted = archive.first_places(self._scope)
        noted = self._noted
        place = next((noted[key] for key in self._missing if key in noted), None)
        wanted = [key for key in self._missing if noted.get(key) == place]
        if place is None:
            self._read += 1
        save = archive.at_place(self._scope, place or self._read)
        if save and (seat := own_seat(save.setup.players)) is not None:
            for number, (_gain, made) in enumerate(finished_rounds(save.match, seat), 1):
                for key in made.keys() & wanted:
                    self.found.setdefault(key, First(save, number, made[key]))
        for key in wanted:
            # A match that cannot be read leaves its yaku without a first.
            if key in self.found or place is not None or self._read >= self._matches:
                del self._missing[key]
        return self.done
