"""Rate every legal move of each bot request in a file, with the reason."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..engine import DECK, Card, InvalidInput, View
from ..store.record_file import read_requests


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="one bot request, or JSON Lines of them")
    parser.add_argument("--deep", action="store_true", help="play each move out, and give its error")
    parser.add_argument("--json", action="store_true", help="print one object a request")


def run(arguments: Namespace) -> int:
    for number, view in enumerate(read_requests(arguments.file), 1):
        try:
            moves = _rated(view, arguments.deep)
        except InvalidInput as error:
            raise InvalidInput(f"{arguments.file}, request {number}: {error}") from None
        if arguments.json:
            print(json.dumps({"moves": moves}))
        else:
            print(*_report(number, view, moves), "", sep="\n")
    return 0


def _rated(view: View, deep: bool) -> list[dict[str, Any]]:
    # Here, so that other commands do not wait for them.
    from ..cpu.contrast import contrast
    from ..cpu.deep import TRIALS, deep_analysis
    from ..store.settings import Settings
    from ..ui.text.reason_words import explanation

    analysis = deep_analysis(view, trials=TRIALS if deep else 0)
    return [
        {
            "move": each.move,
            "win_chance": each.win_chance,
            "win_error": each.error,
            "reason": explanation(contrast(view, each.move, analysis=analysis), Settings()),
        }
        for each in analysis.moves
    ]


def _report(number: int, view: View, moves: list[dict[str, Any]]) -> Iterator[str]:
    from ..ui.text import words

    yield f"Request {number}: round {view.round}, seat {view.seat} to {view.phase}. Chances to win the match:"
    for each in moves:
        move, error = each["move"], each["win_error"]
        name = f"{move} ({words.card(Card(move))})" if move in DECK else move
        yield f"  {each['win_chance']:6.1%}{f' ± {100 * error:.1f}' if error else ''}  {name}"
        yield f"          {each['reason']}"
