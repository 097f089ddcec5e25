"""The file of `duel --resume`: the terms, and the outcome of each pair played so far."""

import json
from pathlib import Path
from typing import NamedTuple

from ...engine import InvalidInput, Rules
from ...engine.errors import quoted
from ...engine.shapes import expect, member, pair, stamped
from ...store.files import FileError, read_text, write_text
from ...store.json_text import decode
from .pairs import Outcome, Terms

FORMAT, VERSION = "koikoi-duel", 1
MOST_MATCHES = 1_000_000
_MOST_CHARACTERS = 20_000_000


class Checkpoint(NamedTuple):
    path: Path
    terms: Terms
    outcomes: dict[int, Outcome]

    def outcomes_for(self, terms: Terms) -> dict[int, Outcome]:
        for name in ("players", "seed", "rule_sets"):
            if getattr(self.terms, name) != getattr(terms, name):
                what = name.replace("_", " ")
                raise InvalidInput(
                    f"{self.path}: it holds another duel (not the same {what}); name a new file"
                )
        return self.outcomes


def read(path: Path) -> Checkpoint | None:
    """The checkpoint in a file, or None if the file is missing or empty."""
    try:
        text = read_text(path, _MOST_CHARACTERS)
    except FileError as error:
        if error.missing:
            return None
        raise
    try:
        return _checkpoint(path, decode(text)) if text else None
    except InvalidInput as error:
        raise InvalidInput(f"{path}: not a duel that can be resumed: {error}") from None


def _checkpoint(path: Path, data: object) -> Checkpoint:
    saved = stamped(data, "a duel", FORMAT, VERSION)
    rule_sets = tuple(Rules.from_json(expect(each, dict, "rules")) for each in member(saved, "rules", list))
    terms = Terms(pair(saved, "players", str), rule_sets, member(saved, "seed", int))
    return Checkpoint(path, terms, dict(map(_outcome, member(saved, "pairs", list))))


def _outcome(entry: object) -> tuple[int, Outcome]:
    match entry:
        case [int(number), int(points), int(rounds), int(half_wins)] if (
            abs(points) < 10**9 and 2 <= rounds < 1000 and 0 <= half_wins <= 4
        ):
            return number, Outcome(points, rounds, half_wins)
    raise InvalidInput(f"{quoted(entry)} is not the outcome of a pair")


def write(path: Path, terms: Terms, outcomes: dict[int, Outcome]) -> None:
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "players": terms.players,
        "seed": terms.seed,
        "rules": [rules.to_json() for rules in terms.rule_sets],
        "pairs": [(number, *outcome) for number, outcome in sorted(outcomes.items())],
    }
    try:
        write_text(path, json.dumps(saved) + "\n")
    except OSError as error:
        raise InvalidInput(f"{path}: it cannot be written ({error.strerror})") from None
