"""Join a friend, by an invitation's link or by the address and the code of their game."""

from argparse import ArgumentParser, Namespace

from ..engine import InvalidInput
from .options import add_language


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("address", metavar="LINK|ADDRESS", help="an invitation, or the host's address")
    parser.add_argument("--code", metavar="CODE", help="the host's join code; without it, the window asks")
    add_language(parser)


def run(arguments: Namespace) -> int:
    from ..net.address import read_address, read_code
    from ..net.server_address import is_invitation, read_invitation

    linked = is_invitation(arguments.address)
    if linked and arguments.code is not None:
        raise InvalidInput("a link needs no --code")
    address = (read_invitation if linked else read_address)(arguments.address)
    code = None if arguments.code is None else read_code(arguments.code)

    from ..ui.launch import open_join

    return open_join(address, code, arguments.lang)
