"""Print the rules in force as a house-rule file that explains every key."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..engine import InvalidInput, Rules
from ..store import rule_file
from ..store.files import write_text
from .options import RULES_HELP


def add_arguments(parser: ArgumentParser) -> None:
    default = f"{rule_file.DEFAULT_NAME} in the settings folder, or else quick"
    parser.add_argument("source", nargs="?", metavar="NAME|FILE", help=f"{RULES_HELP}; by default {default}")
    parser.add_argument("--json", action="store_true", help="print one JSON object with every key")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write to this file, as UTF-8, instead")


def run(arguments: Namespace) -> int:
    if arguments.source is None:
        rules = rule_file.default_rules() or Rules()
    else:
        rules = rule_file.named(arguments.source)
    text = json.dumps(rules.as_dict()) + "\n" if arguments.json else rule_file.to_text(rules)
    if arguments.output is None:
        print(text, end="")
        return 0
    try:
        write_text(arguments.output, text)
    except OSError as error:
        raise InvalidInput(f"{arguments.output}: it cannot be written ({error.strerror})") from None
    return 0
