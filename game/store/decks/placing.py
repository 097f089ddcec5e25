"""Puts pictures in their cards' places by their names. Every usual numbering is tried, and the best wins."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from ...engine import DECK, Card, Kind
from ...engine.cards import of_month
from .names import Name, read_names

Numbering = Callable[[Name], tuple[int, int | None] | None]
"""Gives a month, and a place in it from 0 if the numbers have one."""


class Placing(NamedTuple):
    cards: dict[Card, str]
    guessed: set[Card]
    """Those that the names leave in doubt."""
    untyped: set[Card]
    """Those that have their place in the month from a number or an order alone."""
    backs: list[str]
    korean: bool
    """The names show that the paulownia is called month 11."""


class _Clue(NamedTuple):
    path: str
    name: Name
    month: int
    place: int | None


def natural_order(path: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.casefold())


def stem(path: str) -> str:
    return path.removesuffix(PurePosixPath(path).suffix)


def place_by_name(paths: Sequence[str]) -> Placing:
    """Of two pictures for one card, the earlier is used."""
    by_stem = read_names({stem(path) for path in paths})
    names = {path: by_stem[stem(path)] for path in paths}
    faces = {path: name for path, name in names.items() if not name.is_back}
    # With a month and a place, as in cover_8-2, it is a card if no other picture is.
    faces |= {path: name for path, name in names.items() if len(name.numbers) == 2}
    placings = [_placed(faces, numbering) for numbering in _numberings(faces)]
    best = max(placings, key=lambda placing: len(placing.cards))
    typed = {stem(path) for path, name in faces.items() if name.kind and name.numbers}
    if len(best.cards) < len(DECK) and (
        best is not placings[0] or typed - set(map(stem, best.cards.values()))
    ):
        # Only a full deck proves that its numbers were understood.
        unproven = {path for path, name in faces.items() if not (name.calendar_month or name.plant_month)}
        best.guessed.update(card for card, path in best.cards.items() if path in unproven)
    zeros = [path for path, name in faces.items() if set(name.numbers) == {0} and not name.kind]
    backs = [path for path in paths if names[path].is_back] + zeros
    return best._replace(backs=[path for path in backs if path not in best.cards.values()])


def _numberings(names: dict[str, Name]) -> Iterator[Numbering]:
    """The earlier wins a tie."""
    ends_at_48 = any(name.numbers == (len(DECK),) for name in names.values())
    if any(name.kind and len(name.numbers) == 2 and 4 < name.numbers[1] <= 12 for name in names.values()):
        yield _type_and_month  # In kasu2_8, the 8 cannot count the chaff.
    yield from (partial(_month_and_place, first) for first in (1, 0))
    yield partial(_running, int(ends_at_48))
    for numbering in (_run_together, _with_letters, _place_and_month):
        yield from (partial(numbering, first) for first in (1, 0))
    yield _type_and_month
    if sum(name.numbers[:1] == (0,) for name in names.values()) > 1:
        yield from (partial(_months_from_zero, first) for first in (1, 0))


def _month_and_place(first: int, name: Name) -> tuple[int, int | None] | None:
    numbers = name.numbers
    if name.calendar_month or name.plant_month:
        return 0, numbers[-1] - first if numbers else None
    if len(numbers) == 1 and numbers[0] > 99:
        return numbers[0] // 100, numbers[0] % 100 - first
    if name.kind and numbers:
        return numbers[0], None
    return (numbers[-2], numbers[-1] - first) if len(numbers) > 1 else None


def _running(first: int, name: Name) -> tuple[int, int] | None:
    if len(name.numbers) == 1 or (name.numbers and name.kind):
        return (name.numbers[0] - first) // 4 + 1, (name.numbers[0] - first) % 4
    return None


def _run_together(first: int, name: Name) -> tuple[int, int] | None:
    return (name.numbers[0] // 10, name.numbers[0] % 10 - first) if name.numbers else None


def _with_letters(first: int, name: Name) -> tuple[int, int | None] | None:
    return _month_and_place(first, name._replace(numbers=name.with_letters))


def _place_and_month(first: int, name: Name) -> tuple[int, int] | None:
    return (name.with_letters[-1], name.with_letters[-2] - first) if len(name.with_letters) > 1 else None


def _type_and_month(name: Name) -> tuple[int, None] | None:
    return (name.numbers[-1], None) if name.kind and name.numbers else None


def _months_from_zero(first: int, name: Name) -> tuple[int, int | None] | None:
    return (found[0] + 1, found[1]) if (found := _month_and_place(first, name)) else None


def _placed(names: dict[str, Name], numbering: Numbering) -> Placing:
    clues = []
    for path, name in names.items():
        month, place = numbering(name) or (0, None)
        in_month = place is not None and 0 <= place < 4
        if name.calendar_month or name.plant_month:
            clues.append(_Clue(path, name, name.calendar_month or month, place if in_month else None))
        elif 1 <= month <= 12 and (in_month or name.kind):
            clues.append(_Clue(path, name, month, place if in_month else None))
    votes = sum(map(_korean_vote, clues))
    by_month = defaultdict(list)
    for clue in clues:
        swapped = votes > 0 and clue.month > 10
        by_month[clue.name.plant_month or (23 - clue.month if swapped else clue.month)].append(clue)
    placing = Placing({}, set(), set(), [], votes > 0)
    for month, its_clues in by_month.items():
        _fill_month(placing, month, its_clues)
        if month > 10 and not votes and not any(clue.name.plant_month for clue in its_clues):
            placing.guessed.update(placing.cards.keys() & of_month(month))
    return placing


def _korean_vote(clue: _Clue) -> int:
    """Of the last two months, only the willow has an animal and a ribbon."""
    month = clue.name.plant_month or (11 if clue.name.kind in (Kind.ANIMAL, Kind.RIBBON) else 0)
    if clue.month not in (11, 12) or month not in (11, 12):
        return 0
    return -1 if month == clue.month else 1


def _fill_month(placing: Placing, month: int, clues: list[_Clue]) -> None:
    numbered = {clue.place: clue for clue in reversed(clues) if clue.place is not None and not clue.name.kind}
    if len(numbered) == 4:
        # All four are there, so a stray moon.png is no card.
        clues = [clue for clue in clues if clue.name.calendar_month or not clue.name.kind]
    cards, told = placing.cards, set()
    for kind in Kind:
        alike = [card for card in of_month(month) if card.kind is kind]
        chosen = _distinct([clue for clue in clues if clue.name.kind is kind], len(alike))
        counts = [clue.name.numbers[-1] if clue.name.numbers else 1 for clue in chosen]
        if len(set(counts)) == len(counts) and all(1 <= count <= len(alike) for count in counts):
            alike = [alike[count - 1] for count in counts]
        cards.update(zip(alike, (clue.path for clue in chosen), strict=False))
        told |= {stem(clue.path) for clue in chosen}
    free = [card for card in of_month(month) if card not in cards]
    untyped = [clue for clue in clues if clue.place is None and not clue.name.kind]
    rest = [numbered[place] for place in sorted(numbered)] or _distinct(untyped, len(free))
    if numbered and (len(rest) != len(free)):
        filled = {of_month(month)[place]: clue.path for place, clue in numbered.items()}
        filled = {card: path for card, path in filled.items() if card in free}
    else:
        filled = dict(zip(free, (clue.path for clue in rest), strict=False))
    if not (len(filled) == len(free) == len(rest) and len({card.kind for card in free}) == 1):
        placing.guessed.update(filled)
        placing.untyped.update(filled)
    cards.update(filled)
    # A type that its month lacks, such as a sake cup called a double chaff.
    odd = [clue for clue in clues if clue.name.kind and stem(clue.path) not in told]
    if len(free := [card for card in free if card not in cards]) == len(odd) == 1:
        cards[free[0]] = odd[0].path
        placing.guessed.add(free[0])


def _distinct(clues: list[_Clue], count: int) -> list[_Clue]:
    """So many of them, in order. One that only repeats another's numbers, as a copy does, is taken last."""
    by_stem = {stem(clue.path): clue for clue in reversed(clues)}
    clues = [clue for clue in clues if by_stem[stem(clue.path)] is clue]
    by_numbers = {clue.name.with_letters or (1,): clue for clue in reversed(clues)}
    firsts = [by_numbers[numbers] for numbers in sorted(by_numbers)]
    chosen = [*firsts, *(clue for clue in clues[: 2 * count] if clue not in firsts)][:count]
    return sorted(chosen, key=lambda clue: natural_order(clue.path))
