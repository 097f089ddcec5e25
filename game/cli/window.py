"""Koi-Koi, the hanafuda card game. With no command it opens the game; --rules, --rounds or --cpu go
straight to the table."""

from argparse import ArgumentParser, Namespace

from ..cpu import OPPONENTS
from ..store import rule_file
from .options import LEVEL_HELP, RULES_HELP, add_language, add_rounds, add_seed


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="NAME|FILE", help=RULES_HELP)
    add_rounds(parser)
    parser.add_argument("--cpu", choices=OPPONENTS, type=str.lower, metavar="LEVEL", help=LEVEL_HELP)
    add_seed(parser, "repeat the same deals and CPU moves")
    add_language(parser)


def run(arguments: Namespace) -> int:
    rules = None
    if arguments.rules is not None:
        rules = rule_file.named(arguments.rules)
    elif arguments.rounds or arguments.cpu:
        rules = rule_file.default_rules()

    from ..ui.launch import open_game

    return open_game(rules, arguments.rounds, arguments.cpu, arguments.seed, arguments.lang)
