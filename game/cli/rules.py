"""Print the rules in force as a house-rule file that explains every key."""

import json
from argparse import ArgumentParser, Namespace

from ..engine import Rules
from ..store import rule_file
from .options import RULES_HELP


def add_arguments(parser: ArgumentParser) -> None:
    default = f"{rule_file.DEFAULT_NAME} in the settings folder, or else quick"
    parser.add_argument("source", nargs="?", metavar="NAME|FILE", help=f"{RULES_HELP}; by default {default}")
    parser.add_argument("--json", action="store_true", help="print one JSON object with every key")


def run(arguments: Namespace) -> int:
    if arguments.source is None:
        rules = rule_file.default_rules() or Rules()
    else:
        rules = rule_file.named(arguments.source)
    print(json.dumps(rules.as_dict()) if arguments.json else rule_file.to_text(rules).rstrip())
    return 0
