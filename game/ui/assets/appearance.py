"""The table and the deck that the settings ask for, or those of the host who is being visited."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from ...locale import _
from ...store.files import FileError
from ...store.settings import Settings
from ..core.draw.canvas import Canvas
from .deck import Deck
from .own_deck import OwnDeck
from .table_map import TableMap, map_path

_loader = ThreadPoolExecutor(1, "table")


class Appearance:
    chosen_table: TableMap

    def __init__(self, settings: Settings, notify: Callable[[str], None]) -> None:
        self._settings = settings
        self._notify = notify
        self._table_name: str | None = None
        self._host: str | None = None
        self._hosts_table: TableMap | None = None
        self._expected: dict[str, Future[TableMap]] = {}
        """At most one host's table."""
        self._folder = ""
        self._awaited = False
        self.own_deck: OwnDeck | None = None
        self.deck = Deck(settings.back, settings.month_numbers, type_badges=settings.type_badges)

    @property
    def table(self) -> TableMap:
        return self._hosts_table or self.chosen_table

    def visit(self, host: str | None) -> None:
        """That host's table and card back stand in for the chosen ones, until this is called with None."""
        if host != self._host:
            self._host, self._hosts_table = host, self._read(host).result() if host else None
            if host and self._table_name is not None:
                self.chosen_table.forget_ground()
            self.follow_settings()

    def expect(self, host: str | None, canvas: Canvas) -> None:
        """Has a thread read and paint that host's table ahead of a visit, and lets go of any other."""
        if host and not self._host:
            self._read(host, canvas)
        elif not self._host:
            self._expected = {}

    def _read(self, host: str, canvas: Canvas | None = None) -> Future[TableMap]:
        if host not in self._expected:
            for other in self._expected.values():
                other.cancel()
            self._expected = {host: _loader.submit(TableMap, map_path(host), canvas)}
        return self._expected[host]

    def follow_settings(self) -> None:
        settings, own = self._settings, self.own_deck
        pictures = own.pictures(settings.own_back) if own and settings.deck_folder and own.ready else {}
        if self._host:
            pictures = {card: picture for card, picture in pictures.items() if card}
        looks = self._host or settings.back, settings.month_numbers, pictures, settings.type_badges
        if looks != (self.deck.back, self.deck.month_numbers, self.deck.own_pictures, self.deck.type_badges):
            self.deck = Deck(*looks)
        if self._table_name is not None:
            self.load_table()

    def poll(self) -> bool:
        """Fetches the player's deck. True when it has just arrived."""
        if self._folder != self._settings.deck_folder:
            self._fetch(self._settings.deck_folder)
        if not (self._awaited and self.own_deck and self.own_deck.ready):
            return False
        for complaint in self.own_deck.complaints():
            self._notify(complaint)
        self._awaited, self.own_deck = False, None if self.own_deck.refusal else self.own_deck
        self.follow_settings()
        return True

    def _fetch(self, folder: str) -> None:
        if self.own_deck:
            self.own_deck.abandon()
        self._folder, self._awaited = folder, True
        self.own_deck = OwnDeck(Path(folder), self._settings) if folder else None
        self.follow_settings()

    def take_deck(self, own: OwnDeck) -> None:
        """One that is read already, just before the settings name it."""
        self._folder, self.own_deck, self._awaited = str(own.folder), own, False
        self.follow_settings()

    def take_table(self, name: str, table: TableMap) -> None:
        """One that is read already, just before the settings name it."""
        self._table_name, self.chosen_table = name, table
        if table.left_out:
            features = ", ".join(map(_, sorted(table.left_out)))
            self._notify(_("{file} is drawn without: {features}.", file=table.path.name, features=features))

    @property
    def loading(self) -> bool:
        """The player's deck is still being read."""
        return self._awaited and self.own_deck is not None

    def load_table(self) -> TableMap:
        """Called by whatever is about to show `table`, so that the title screen does not wait for it."""
        name = self._settings.table
        if self._table_name != name:
            try:
                self.take_table(name, TableMap(map_path(name)))
            except FileError as error:
                self._notify(_("Your table cannot be used. {reason}.", reason=error.translated()))
                self.take_table(name, TableMap(map_path(Settings.table)))
        return self.table
