"""Rebuild the deck's vector source and sprites: `python -m tools.deck [MONTH ...]`.

Without a month it also draws the backs, title picture, icon, cut-ins, hosts and contact sheet.
"""

import argparse
import importlib
import pkgutil
from pathlib import Path

from game.cpu import HOSTS

from . import backs, months, title
from .cut_ins.press import print_cut_ins
from .hosts.press import print_hosts
from .kit import Art, card
from .press import ROOT, contact_sheet, print_card, proof_sheet, render, save

MONTHS = range(1, 13)


def faces(month: int) -> list[Art]:
    (name,) = (
        found.name for found in pkgutil.iter_modules(months.__path__) if found.name[:3] == f"m{month:02}"
    )
    drawn: list[Art] = importlib.import_module(f".{name}", months.__name__).cards()
    return drawn


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.deck", description="Rebuild the deck's pictures.")
    parser.add_argument("months", nargs="*", type=int, metavar="MONTH", help="1 to 12 (default: everything)")
    parser.add_argument(
        "--proof",
        type=Path,
        metavar="PNG",
        help="only draw the cards there, large and small",
    )
    parser.add_argument(
        "--cut-ins",
        nargs="*",
        metavar="NAME",
        help="only the cut-ins' pictures, or those named (* is any text)",
    )
    parser.add_argument("--hosts", nargs="*", metavar="HOST", help="only the hosts' pictures")
    options = parser.parse_args()
    if options.cut_ins is not None:
        print_cut_ins(options.cut_ins or ["*"])
        return
    if options.hosts is not None:
        if not set(options.hosts) <= set(HOSTS):
            parser.error(f"a host is one of {', '.join(HOSTS)}")
        print_hosts(options.hosts or HOSTS)
        return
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
        save(render(title.title(), (2560, 1440)).convert("RGB"), ROOT / "art" / "title.png")
        save(render(title.icon(), (256, 256)), ROOT / "art" / "icon.png")
        save(contact_sheet(), ROOT / "docs" / "images" / "deck.png")
        print_cut_ins(["*"])
        print_hosts(HOSTS)


if __name__ == "__main__":
    main()
