"""Finds the deck in a player's folder, or on one sheet, and says what it had to assume."""

import os
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from ...engine import DECK, Card
from ...locale import N_
from ..files import FileError
from .arrangement import BACK, BACK_FIRST, KOREAN, Arrangement, Order, down_columns, reversed_months
from .names import read_names
from .placing import Placing, natural_order, place_by_name, stem

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
MOST_ENTRIES = 5000
MOST_SPARE = 52
SHEET_SIZE = (4752, 4752)
"""What a drawing of all the cards is fitted to."""
_MOST_SUBFOLDERS = 24
_MOST_SHEETS_TRIED = 3
_HALF = len(DECK) // 2

_BY_NUMBER = N_(
    "The names do not tell the types. Assumed: each month starts with its highest card, and the willow is 11."
)
IN_PART = N_("The names do not settle every card. Those marked with a question mark are guesses.")
_IN_ORDER = N_("The names do not tell the cards. Assumed: in the order of their names, from the crane on.")
_ON_SHEET = N_("The cards are cut from one sheet. Assumed: month by month, each from its highest card.")
_KOREAN = N_("The names follow the Korean order, so months 11 and 12 have changed places.")


@dataclass(frozen=True)
class DeckFiles:
    folder: Path
    found: Arrangement
    guessed: set[Card] = field(default_factory=set)
    note: str = ""
    """What was assumed; not yet translated."""
    orders: dict[str, Order] = field(default_factory=dict)
    """The usual others, which the player is offered."""
    cells: dict[str, tuple[int, int, int, int]] = field(default_factory=dict)
    """Where the pictures that are parts of a sheet lie on it."""

    def file_name(self, picture: str) -> str:
        return picture.rpartition("#")[0] if picture in self.cells else picture


def find_deck(path: Path) -> DeckFiles:
    """A sheet; or a folder, or else one just inside it, as an unpacked archive often has them."""
    if os.path.isfile(path) and path.suffix.lower() in SUFFIXES:  # noqa: PTH113 (never raises)
        if sheet := _on_sheet(path.parent, path.name, []):
            return sheet
        raise FileError(path.name, N_("it is not a sheet of 48 cards in even rows"))
    pictures, subfolders = _listing(path)
    best = _in_folder(path, pictures, subfolders)
    back = best.found.back
    if len(best.found.cards) < _HALF or best.note == _IN_ORDER:
        best = max([best, *(_in_subfolder(path, name, back) for name in subfolders)], key=_worth)
    if len(best.found.cards) < _HALF:
        # A sheet called hanafuda1.png looks like a lone card.
        cards = list(best.found.cards.values()) if len(best.found.cards) > 2 else []
        others = [name for name in pictures if name != back and name not in cards]
        for name in sorted(others, key=lambda name: -_bytes(path / name))[:_MOST_SHEETS_TRIED]:
            with suppress(FileError):
                if sheet := _on_sheet(path, name, [back] if back else []):
                    return sheet
    if not best.found.cards:
        problem = N_(
            "it holds no pictures with cards' names, such as {examples}, no set of 24 to 100 others, "
            "and no sheet of all 48. The game reads PNG, JPEG, WebP, GIF and SVG"
        )
        raise FileError(path.name or path, problem, examples="1-1.png, 0.png, January_Hikari.png")
    return _with_back_at_either_end(best)


def _worth(deck: DeckFiles) -> tuple[bool, int]:
    return deck.note != _IN_ORDER and len(deck.found.cards) >= _HALF, len(deck.found.cards)


def _bytes(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _listing(folder: Path) -> tuple[list[str], list[str]]:
    """The names of its pictures and of its first folders."""
    try:
        with os.scandir(folder) as listing:
            entries = list(islice(listing, MOST_ENTRIES + 1))
        shown = [entry for entry in entries if not entry.name.startswith(".")]
        subfolders = sorted(entry.name for entry in shown if entry.is_dir())
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise FileError(folder, N_("it cannot be read ({reason})"), reason=reason) from error
    if len(entries) > MOST_ENTRIES:
        raise FileError(
            folder, N_("it holds more than the limit of {limit} files"), limit=f"{MOST_ENTRIES:,}"
        )
    pictures = {entry.name for entry in shown if entry.name.lower().endswith(SUFFIXES)}
    return sorted(pictures.difference(subfolders)), subfolders[:_MOST_SUBFOLDERS]


def _in_subfolder(folder: Path, name: str, outer_back: str | None) -> DeckFiles:
    try:
        deck = _in_folder(folder / name, *_listing(folder / name))
    except FileError:
        deck = _in_folder(folder, [], [])
    pictures = [picture and f"{name}/{picture}" for picture in deck.found.pictures]
    pictures[BACK] = pictures[BACK] or outer_back
    return replace(deck, folder=folder, found=Arrangement(tuple(pictures)))


def _in_folder(folder: Path, pictures: list[str], subfolders: list[str]) -> DeckFiles:
    placing = place_by_name(pictures := _plainest_first(pictures))
    if len(placing.cards) < len(DECK):
        # A folder for each month or type; its name is then a part of its pictures'.
        nested = list(pictures)
        for name, says in read_names(subfolders).items():
            if says.calendar_month or says.plant_month or says.kind or says.numbers or says.is_back:
                with suppress(FileError):
                    inside = _listing(folder / name)[0]
                    nested += [f"{name}/{each}" for each in inside] if len(inside) < len(DECK) else []
        if len(nested) > len(pictures):
            wider = place_by_name(nested := _plainest_first(nested))
            if len(wider.cards) > len(placing.cards):
                placing, pictures = wider, nested
    if series := _unnamed_series(pictures, placing):
        backs = [back for back in placing.backs[:1] if back not in series]
        return _in_order(folder, series, backs, _IN_ORDER)
    used = {stem(picture) for picture in (*placing.cards.values(), *placing.backs[:1])}
    spare = [picture for picture in dict.fromkeys([*placing.backs, *pictures]) if stem(picture) not in used]
    back = placing.backs[0] if placing.backs else None
    found = Arrangement((*map(placing.cards.get, DECK), back, *spare[:MOST_SPARE]))
    note = _BY_NUMBER if len(placing.untyped) == len(placing.cards) else IN_PART
    if not placing.guessed:
        return DeckFiles(folder, found, note=_KOREAN if placing.korean else "")
    return DeckFiles(
        folder,
        found,
        placing.guessed,
        note,
        _usual_orders(placing.untyped | set(DECK).difference(placing.cards)),
    )


def _plainest_first(pictures: list[str]) -> list[str]:
    def plainness(picture: str) -> tuple[bool, int]:
        return picture.lower().endswith((".gif", ".svg")), len(stem(picture))

    return sorted(sorted(pictures, reverse=True), key=plainness)


def _usual_orders(untyped: set[Card]) -> dict[str, Order]:
    return {"reversed": reversed_months(untyped), "korean": KOREAN}


def _unnamed_series(pictures: list[str], placing: Placing) -> list[str]:
    """Pictures that only their order can place, such as IMG_0412 and those after it; or none."""
    named = set(placing.cards.values())
    stems = {stem(picture): picture for picture in reversed(pictures)}
    faces = [each for each in stems.values() if each not in placing.backs or re.search(r"\d{4}", each)]
    alike = defaultdict(list)
    for picture in faces:
        alike[re.sub(r"\d+", "0", stem(picture))].append(picture)
    series = max(alike.values(), key=len, default=[])
    series.sort(key=natural_order)
    if len(series) >= _HALF and (first := _unnumbered_first(series, stems)):
        return [first, *series][: BACK + MOST_SPARE]
    if len(series) < _HALF:
        series, fits = faces, len(named) < 5
    else:
        fits = len(named.difference(series)) < 5 and len(named) < min(len(series), len(DECK)) - 4
    return sorted(series, key=natural_order) if fits and _HALF <= len(series) <= BACK + MOST_SPARE else []


def _unnumbered_first(series: list[str], by_stem: dict[str, str]) -> str | None:
    """Scan.png, if the series goes on from it without a gap: Scan (2).png, or Scan (1).png."""
    numbers = [int(number) for picture in series for number in re.findall(r"\d+", stem(picture))]
    start = 1 if numbers[:1] == [1] and len(series) < BACK else 2
    follows = numbers == list(range(start, start + len(series)))
    return by_stem.get(_without_numbers(series[0])) if follows else None


def _without_numbers(picture: str) -> str:
    return re.sub(r"[ _(-]*\d+\)?", "", stem(picture))


def _in_order(folder: Path, pictures: list[str], backs: list[str], note: str) -> DeckFiles:
    cards, rest = [*pictures, *[None] * BACK][:BACK], [*backs, *pictures[BACK:]]
    has_back = backs or len(rest) == 1 or (rest and note == _ON_SHEET)
    found = Arrangement((*cards, *([] if has_back else [None]), *rest))
    return DeckFiles(folder, found, set(found.cards), note, _usual_orders(set(DECK)))


def _with_back_at_either_end(deck: DeckFiles) -> DeckFiles:
    """Of 0 to 48, or of 49 photographs, the back may be the first or the last."""
    row = [picture for picture in deck.found.pictures[: BACK + 1] if picture]
    patterns = set(map(_without_numbers, row))
    numbers = [re.findall(r"\d+", picture)[-1:] for picture in (row[0], row[-2], row[-1])] if row[1:] else []
    counted = [int(each[0]) for each in numbers if each] == [1, BACK, 0]
    if len(row) <= BACK or len(patterns) > 1 or not (counted or deck.note == _IN_ORDER):
        return deck
    from ..pictures import read_picture
    from .likeness import back_is_at_start

    row, at_start = [row[-1], *row[:-1]] if counted else row, counted
    with suppress(FileError):
        ends = [read_picture(deck.folder / name, (64, 96)) for name in (*row[:4], *row[-4:])]
        at_start = back_is_at_start(ends, likely=counted)
    found, orders = Arrangement((*row, *deck.found.spare)), {"back_first": BACK_FIRST} | deck.orders
    return replace(deck, found=found.switched("back_first", orders) if at_start else found, orders=orders)


def _on_sheet(folder: Path, name: str, backs: list[str]) -> DeckFiles | None:
    from ..pictures import read_picture
    from .cutting import find_sheet
    from .likeness import spread_in_months

    # A drawing is slow at its full size.
    zoom = 4 if name.lower().endswith(".svg") else 1
    picture = read_picture(folder / name, (SHEET_SIZE[0] // zoom, SHEET_SIZE[1] // zoom))
    if not (sheet := find_sheet(picture)):
        return None
    cells = {f"{name}#{number}": cell for number, cell in enumerate(sheet.cells, 1)}
    zoomed = {key: (zoom * a, zoom * b, zoom * c, zoom * d) for key, (a, b, c, d) in cells.items()}
    deck = replace(_in_order(folder, list(cells), backs, _ON_SHEET), cells=zoomed)
    if BACK % sheet.columns:
        return deck
    orders = {"columns": down_columns(sheet.columns)} | deck.orders
    ways = deck.found, deck.found.switched("columns", orders)
    parts = {key: picture.crop(cell) for key, cell in cells.items()}
    found = min(ways, key=lambda way: spread_in_months([parts[each] for each in way.cards.values()]))
    return replace(deck, found=found, orders=orders)
