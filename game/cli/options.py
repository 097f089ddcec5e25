"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress

from ..cpu import HOSTS, LEVELS
from ..engine.errors import quoted
from ..engine.rules import HOUSE_RULES, PRESETS
from ..locale import LANGUAGES
from ..store.json_text import MOST_DIGITS

RULES_HELP = f"a preset ({', '.join(PRESETS)}) or a house-rule file"
LEVEL_HELP = f"a level ({', '.join(LEVELS)}) or a host ({', '.join(HOSTS)})"


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and low <= int(text) <= high:
            return int(text)
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from {low} to {high}")

    return convert


def add_rounds(parser: ArgumentParser) -> None:
    lengths = HOUSE_RULES["rounds"].span
    assert lengths
    parser.add_argument(
        "--rounds",
        type=whole_number(lengths[0], lengths[-1]),
        metavar="N",
        help="the length of a match, in place of what the rules say",
    )


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, type=str.lower, help="the language of the game")


def _seed(text: str) -> int:
    """No longer than a duel's checkpoint can hold."""
    with suppress(ValueError):
        if abs(seed := int(text)) < 10**MOST_DIGITS:
            return seed
    raise ArgumentTypeError(f"{quoted(text)} is not a whole number of at most {MOST_DIGITS} digits")


def add_seed(parser: ArgumentParser, help: str) -> None:
    parser.add_argument("--seed", type=_seed, metavar="N", help=help)
