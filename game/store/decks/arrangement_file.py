"""Remembers how the player has arranged a deck, in the settings folder."""

import hashlib
import json
import os
from pathlib import Path

from ...engine import DECK, Card, InvalidInput
from ...engine.errors import NewerVersion
from ...engine.shapes import expect, member, stamped
from ...locale import N_
from ..files import FileError, read_text, set_aside, write_text
from ..folders import settings_folder
from ..json_text import decode
from ..settings import Settings
from .arrangement import Arrangement
from .folder import DeckFiles

FORMAT, VERSION = "koikoi-deck", 1
MOST_CHARACTERS = 100_000


def file_for(deck: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(os.path.realpath(deck))).hexdigest()
    return settings_folder() / "decks" / f"{digest[:16]}.json"


def recall(deck: Path, files: DeckFiles, settings: Settings) -> Arrangement:
    """As the player left it, or else as it was found. Raises FileError."""
    if (stored := _read(file_for(deck))) is None:
        # All that version 1.0 remembered.
        reverse = settings.deck_reversed and os.path.realpath(settings.deck_folder) == os.path.realpath(deck)
        stored = files.found
        return stored.switched("reversed", files.orders) if reverse and files.orders else stored
    found = files.found
    for order in (found.orders ^ stored.orders) & files.orders.keys():
        found = found.switched(order, files.orders)
    return Arrangement(stored.pictures, found.orders).updated(found)


def remember(deck: Path, files: DeckFiles, arrangement: Arrangement) -> None:
    """Raises FileError. A deck that is used as it was found needs no file, and follows its names."""
    path = file_for(deck)
    data = {"format": FORMAT, "version": VERSION, "deck": str(deck), "orders": sorted(arrangement.orders)}
    data |= {"cards": arrangement.cards, "back": arrangement.back, "spare": arrangement.spare}
    try:
        try:
            _read(path)
        except FileError as error:
            if isinstance(error.__cause__, NewerVersion):
                raise
            set_aside(path)
        if arrangement == files.found:
            path.unlink(missing_ok=True)
        else:
            write_text(path, json.dumps(data, indent=1) + "\n")
    except OSError as error:
        raise FileError(path, N_("it cannot be written ({reason})"), reason=error.strerror) from error


def _read(path: Path) -> Arrangement | None:
    try:
        data = stamped(decode(read_text(path, MOST_CHARACTERS)), "an arrangement", FORMAT, VERSION)
        cards = {Card(card): picture for card, picture in member(data, "cards", dict).items()}
        places = [*map(cards.get, DECK), data.get("back"), *member(data, "spare", list)]
        return Arrangement(
            tuple(None if each is None else expect(each, str, "a picture") for each in places),
            frozenset(expect(each, str, "an order") for each in member(data, "orders", list)),
        )
    except FileError as error:
        if error.missing:
            return None
        raise
    except NewerVersion as error:
        raise FileError(path, N_("it is made for another version of the game")) from error
    except InvalidInput as error:
        raise FileError(path, N_("it is damaged ({reason})"), reason=error) from error
