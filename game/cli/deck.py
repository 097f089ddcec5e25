"""Say how a folder of pictures, or one sheet, is read as a deck."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..engine import DECK
from ..store.files import FileError, printable
from ..store.folders import settings_folder
from ..store.settings_file import SettingsFile
from .terminal import tell


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a folder of pictures, or one sheet")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    from ..store.decks.arrangement_file import recall
    from ..store.decks.folder import find_deck
    from ..store.pictures import read_picture

    files, settings_file = find_deck(arguments.folder), SettingsFile(settings_folder())
    for notice in settings_file.update(0):
        tell(f"koikoi: {notice}")
    arrangement = recall(arguments.folder, files, settings_file.settings)
    arranged = arrangement != files.found
    pictures: dict[str, str | None] = {card: arrangement.cards.get(card) for card in DECK}
    pictures["back"] = arrangement.back
    names = {place: files.file_name(picture) for place, picture in pictures.items() if picture}
    unreadable = {}
    for name in dict.fromkeys(names.values()):
        try:
            read_picture(files.folder / name, (64, 96))
        except FileError as error:
            unreadable[name] = str(error)
    note = "Arranged by you." if arranged else files.note
    if arguments.json:
        report = {
            "cards": {card: names[card] for card in arrangement.cards},
            "back": names.get("back"),
            "sure": arranged or not files.guessed,
            "note": note,
            "orders": sorted(arrangement.orders),
            "cells": {place: files.cells[each] for place, each in pictures.items() if each in files.cells},
            "unreadable": unreadable,
        }
        print(json.dumps(report))
        return 0
    for place, picture in pictures.items():
        mark = "?" if place in files.guessed and not arranged else " "
        print(f"{place:5}{mark} {printable(picture or '(ours)')}")
    print(
        f"{len(arrangement.cards)} of 48 cards. {note}".strip(),
        *map(printable, unreadable.values()),
        sep="\n",
    )
    return 0
