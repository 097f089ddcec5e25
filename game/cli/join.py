"""Join a game that a friend is hosting."""

from argparse import ArgumentParser, Namespace

from .options import add_language


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("address", metavar="ADDRESS", help="as the host's screen shows it")
    parser.add_argument("--code", metavar="CODE", help="the join code; without it, the window asks")
    add_language(parser)


def run(arguments: Namespace) -> int:
    from ..net.address import read_address, read_code

    address = read_address(arguments.address)
    code = None if arguments.code is None else read_code(arguments.code)

    from ..ui.launch import open_join

    return open_join(address, code, arguments.lang)
