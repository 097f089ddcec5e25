"""The command line. A command is a module with `add_arguments(parser)` and `run(arguments) -> int`."""

import argparse
import errno
import io
import multiprocessing
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from .. import __version__
from ..engine import InvalidInput
from ..engine.errors import quoted
from ..play.thinker import use_one_thread
from . import terminal, window

# The modules in this folder; the first line of each one's docstring is its help.
COMMANDS = (
    "rules",
    "replay",
    "bot",
    "duel",
    "review",
    "analyse",
    "deck",
    "host",
    "join",
    "serve",
)

_UNEXPECTED, _BAD_INPUT, _INTERRUPTED, _BROKEN_PIPE = 1, 2, 130, 141
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _Parser(argparse.ArgumentParser):
    """A parser that raises `InvalidInput` instead of exiting."""

    def error(self, message: str) -> NoReturn:
        raise InvalidInput(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    terminal.open_streams()
    use_one_thread()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except InvalidInput as error:
        terminal.tell("koikoi: " + str(error).replace("\n", " "))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if error.errno not in (*_CLOSED_PIPE, errno.ENOSPC):
            return _unexpected(error)
        terminal.discard(sys.stdout)
        if error.errno in _CLOSED_PIPE:
            return _BROKEN_PIPE
        terminal.tell("koikoi: the disk is full")
        return _BAD_INPUT
    except Exception as error:
        return _unexpected(error)


def _unexpected(error: Exception) -> int:
    from ..store.error_log import error_line, write_log

    terminal.tell(error_line(error, write_log(error)))
    return _UNEXPECTED


def _run(argv: Sequence[str]) -> int:
    # No abbreviations: a new option could make one ambiguous in somebody's script.
    parser = _Parser(prog="koikoi", description=window.__doc__, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"koikoi {__version__}")
    window.add_arguments(parser)
    parser.set_defaults(run=window.run)
    commands = parser.add_subparsers(title="commands", dest="command", metavar="[COMMAND]")
    for name in COMMANDS:
        module = import_module(f".{name}", __package__)
        summary = (module.__doc__ or "").strip().partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=module.__doc__, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    try:
        arguments = parser.parse_args(argv)
    except SystemExit:  # It has printed the help or the version.
        return 0
    if arguments.command and argv[0] != arguments.command:
        parser.error(f"options go after the command, and {quoted(argv[0])} is before {arguments.command}")
    status: int = arguments.run(arguments)
    return status
