"""Tells from their names which pictures in a player's folder are which cards."""

import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..engine import DECK, Card, Kind
from ..engine.cards import of_month
from ..locale import N_
from .files import FileError

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MOST_ENTRIES = 5000
_MOST_SUBFOLDERS = 8

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {word: month for month, name in enumerate(_MONTH_NAMES.split(), 1) for word in (name, name[:3])}
_KINDS = {"hikari": Kind.BRIGHT, "tane": Kind.ANIMAL, "tanzaku": Kind.RIBBON, "kasu": Kind.CHAFF} | {
    kind.value: kind for kind in Kind
}
_NOISE = re.compile(r"\d+px|\d{2,}x\d+|@\dx|(?<=\w) ?\(\d\)$")
"""A thumbnail's size, or the number of a second download."""


@dataclass(frozen=True)
class DeckFiles:
    named: dict[Card, Path]
    """By month and type, which leaves no doubt about the order."""
    numbered: dict[Card, Path]

    def __len__(self) -> int:
        return len(self.named | self.numbered)

    def by_card(self, chaff_first: bool) -> dict[Card, Path]:
        numbered = {
            DECK[card.number ^ 3] if chaff_first else card: path for card, path in self.numbered.items()
        }
        return numbered | self.named


def find_deck(folder: Path) -> DeckFiles:
    """In the folder, or else in one just inside it, as an unpacked archive often has them."""
    files, subfolders = _listing(folder)
    found = _recognised(files)
    if len(found) < len(DECK) / 2:
        found = max([found, *map(_deck_in, subfolders[:_MOST_SUBFOLDERS])], key=len)
    if not found:
        raise FileError(
            folder.name or folder,
            N_("no PNG, JPEG or WebP picture in it has a card's name, such as {examples}"),
            examples="1-1.png, 0.png, Hanafuda_January_Hikari.png",
        )
    return found


def _deck_in(subfolder: Path) -> DeckFiles:
    try:
        return _recognised(_listing(subfolder)[0])
    except FileError:
        return DeckFiles({}, {})


def _listing(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its pictures, those with the plainest names last so that they win, and its folders."""
    try:
        with os.scandir(folder) as listing:
            entries = list(islice(listing, MOST_ENTRIES + 1))
        shown = [entry for entry in entries if not entry.name.startswith(".")]
        subfolders = sorted(folder / entry.name for entry in shown if entry.is_dir())
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise FileError(folder, N_("it cannot be read ({reason})"), reason=reason) from error
    if len(entries) > MOST_ENTRIES:
        raise FileError(
            folder, N_("it holds more than the limit of {limit} files"), limit=f"{MOST_ENTRIES:,}"
        )
    pictures = [folder / entry.name for entry in shown if entry.name.lower().endswith(SUFFIXES)]
    return sorted(pictures, key=lambda path: (-len(path.stem), path.name)), subfolders


def _recognised(pictures: Iterable[Path]) -> DeckFiles:
    named: dict[Card, Path] = {}
    pairs: dict[tuple[int, int], Path] = {}
    running: dict[int, Path] = {}
    for path in pictures:
        stem = unicodedata.normalize("NFKC", path.stem).casefold()
        plain = _NOISE.sub(" ", stem)
        words, digits = re.findall("[a-z]+", plain), re.findall(r"\d+", plain)
        month = next((_MONTHS[word] for word in words if word in _MONTHS), None)
        kind = next((_KINDS[word] for word in words if word in _KINDS), None)
        # "card (7)" is no second download: it has no other number.
        numbers = [int(each) for each in digits or ([] if month else re.findall(r"\((\d)\)$", stem))]
        if kind and not month and numbers and 1 <= numbers[0] <= 12:
            month = numbers.pop(0)
        if month and kind:
            alike = [card for card in of_month(month) if card.kind is kind]
            place = numbers[-1] if numbers and len(alike) > 1 else 1
            named |= dict.fromkeys(alike[place - 1 : place], path)
        elif month and numbers:
            pairs[month, numbers[-1]] = path
        elif len(numbers) >= 2:
            pairs[numbers[-2], numbers[-1]] = path
        elif digits and len(digits[0]) == 4 and numbers[0] > 99:
            pairs[divmod(numbers[0], 100)] = path
        elif numbers:
            running[numbers[0]] = path
    return DeckFiles(named, _numbered(pairs, running, len(named)))


def _numbered(pairs: dict[tuple[int, int], Path], running: dict[int, Path], named: int) -> dict[Card, Path]:
    """A set may count from 0 or from 1. Lone numbers are cards only where they outnumber the other names."""
    places = {place for month, place in pairs if 1 <= month <= 12}
    first = 0 if 0 in places and 4 not in places else 1
    by_pair = {
        of_month(month)[place - first]: path
        for (month, place), path in pairs.items()
        if 1 <= month <= 12 and 0 <= place - first < 4
    }
    first = 1 if len(DECK) in running and 0 not in running else 0
    by_number = {card: running[card.number + first] for card in DECK if card.number + first in running}
    return by_number if len(by_number) > len(by_pair) + named else by_pair
