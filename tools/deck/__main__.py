"""Rebuild the deck's vector source and sprites: `python -m tools.deck [MONTH ...]`."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from . import backs, months
from .kit import Art, card
from .press import ROOT, contact_sheet, print_card, proof_sheet

MONTHS = range(1, 13)


def faces(month: int) -> list[Art]:
    for module in pkgutil.iter_modules(months.__path__):
        if module.name.startswith(f"m{month:02}_"):
            drawn: list[Art] = importlib.import_module(f"{months.__name__}.{module.name}").cards()
            return drawn
    return [""] * 4


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.deck", description="Rebuild the deck's pictures.")
    parser.add_argument("months", nargs="*", type=int, metavar="MONTH", help="1 to 12 (default: everything)")
    parser.add_argument(
        "--proof",
        type=Path,
        metavar="PNG",
        help="only draw the cards there, large and small",
    )
    options = parser.parse_args()
    if not set(options.months) <= set(MONTHS):
        parser.error("a month is a number from 1 to 12")

    cards = {
        f"{month}-{rank}": card(face)
        for month in options.months or MONTHS
        for rank, face in enumerate(faces(month), 1)
    }
    if options.proof:
        proof_sheet(list(cards.values())).save(options.proof)
        return
    for name, svg in cards.items():
        print_card(name, svg)
    if not options.months:
        for name, svg in backs.backs().items():
            print_card(name, svg)
        contact_sheet().save(ROOT / "docs" / "images" / "deck.png", optimize=True)


if __name__ == "__main__":
    main()
