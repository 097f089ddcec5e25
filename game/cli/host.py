"""Host a game for a friend at another computer."""

from argparse import ArgumentParser, Namespace

from ..store import rule_file
from .options import RULES_HELP, add_language, add_rounds, whole_number
from .serve import ip_address


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--bind", type=ip_address, metavar="ADDRESS", help="listen only at this IP address")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), metavar="N", help="the TCP port: 5151, or 0 for any free one"
    )
    parser.add_argument("--rules", metavar="NAME|FILE", help=RULES_HELP)
    add_rounds(parser)
    add_language(parser)


def run(arguments: Namespace) -> int:
    from ..net.address import Address, usual_listening_address

    rules = None if arguments.rules is None else rule_file.named(arguments.rules)
    usual = usual_listening_address()
    address = Address(arguments.bind or usual.host, usual.port if arguments.port is None else arguments.port)

    from ..ui.launch import open_lobby

    return open_lobby(address, rules, arguments.rounds, arguments.lang)
