"""The table and the deck that the settings ask for."""

from collections.abc import Callable, Iterator
from pathlib import Path

from ..engine import DECK, InvalidInput
from ..locale import _
from ..store.settings import Settings
from .draw.canvas import Canvas
from .draw.deck import Deck
from .table.places import resting_heights
from .table.table_map import TABLES, TableMap, shipped_map


class Furnishings:
    def __init__(self, settings: Settings, notify: Callable[[str], None]) -> None:
        self._settings = settings
        self._notify = notify
        self._table: tuple[str, TableMap] | None = None
        self.deck = Deck(settings.back, settings.month_numbers)

    def follow_settings(self) -> None:
        settings = self._settings
        if (self.deck.back, self.deck.month_numbers) != (settings.back, settings.month_numbers):
            self.deck = Deck(settings.back, settings.month_numbers, self.deck.own_pictures)

    @property
    def table(self) -> TableMap:
        """Read when it is first needed, so that the title screen does not wait for it."""
        name = self._settings.table
        if self._table is None or self._table[0] != name:
            try:
                self._table = name, TableMap(shipped_map(name) if name in TABLES else Path(name))
            except InvalidInput as error:
                self._notify(_("Your table cannot be used. {reason}", reason=error))
                self._table = name, TableMap(shipped_map(Settings.table))
        return self._table[1]

    def prepare(self, canvas: Canvas) -> Iterator[object]:
        """Scales the sprites ahead of need, one step in each idle tick."""
        for card in (None, *DECK):
            yield [canvas.card_picture(card, height) for height in resting_heights(self.table.zones)]
