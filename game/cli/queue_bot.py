"""`bot --server`: a level or a bot's command that plays in a server's queue."""

import json
import shlex
import shutil
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress

from .. import cpu
from ..engine import InvalidInput, View
from ..engine.errors import quoted
from ..net.client import Client, Stage
from ..net.identity import Identity, load_key
from ..net.protocol import Reason
from ..net.server_address import ServerAddress, read_server
from ..play.thinker import USERS_THREAD_LIMITS
from ..store.folders import data_folder
from .duel.bot_process import BotFailed, BotOptions, BotProcess
from .duel.signals import Stopped, raising_stopped
from .options import LEVEL_HELP
from .terminal import tell

_FIRST_CALL_SECONDS = 3
"""For a server that is still starting. Once it has answered, a bot calls for ever."""
_BOT_SECONDS = 30
_FINAL = {
    Reason.UNTRUSTED: "its certificate is not trusted here, and the address has no #sha256= fingerprint",
    Reason.OTHER_CERTIFICATE: "its certificate is not the one in the address",
    Reason.NOT_ENCRYPTED: "it answers without encryption",
    Reason.NOT_KOIKOI: "it is not a server of Koi-Koi",
    Reason.NOT_A_SERVER: "it is a player's game, which has no queue",
    Reason.OLDER: "it runs an older version of Koi-Koi",
    Reason.NEWER: "it runs a newer version of Koi-Koi",
    Reason.UNKNOWN_RULES: "it does not know that preset",
    Reason.BANNED: "this bot is banned there",
    Reason.DEAL_CHANGED: "it changed the cards in mid-round",
}
_PASSING = {
    Reason.UNKNOWN_NAME: "its name is not known",
    Reason.UNREACHABLE: "it cannot be reached",
    Reason.SILENT: "it does not answer",
    Reason.NOBODY_BEHIND: "it hung up; that is a tunnel or a proxy with no server behind it, or it wants ws://",
    Reason.LOST: "the connection was lost",
}


def play_in_queue(arguments: Namespace) -> int:
    server, level = read_server(arguments.server), arguments.level.lower()
    try:
        with raising_stopped(), ExitStack() as stack:
            if level in cpu.OPPONENTS:
                bot = _QueueBot(
                    server, lambda view: cpu.choose(level, view, cpu.randomness(arguments.seed, view))
                )
            else:
                process = _process(arguments.level)
                stack.callback(process.kill)
                stack.callback(process.close_input)
                bot = _QueueBot(server, process.move)
            me = _identity(arguments.name or (level if level in cpu.OPPONENTS else "bot"))
            bot.play(me, arguments.rules or "quick", arguments.matches)
    except BotFailed as failure:
        raise InvalidInput(f"bot ({arguments.level}): {failure}") from None
    except Stopped as stopped:
        return stopped.status
    return 0


def _process(command: str) -> BotProcess:
    """Looked for now, so that a typing error wastes no opponent's time."""
    with suppress(ValueError, IndexError):
        if shutil.which(shlex.split(command, posix=sys.platform != "win32")[0].strip('"')):
            return BotProcess(command, BotOptions(_BOT_SECONDS, False, USERS_THREAD_LIMITS))
    raise InvalidInput(f"{quoted(command)} is not {LEVEL_HELP}, nor a command that runs")


def _identity(name: str) -> Identity:
    """Each name has its own rating."""
    file = data_folder() / "bot.key"
    try:
        return Identity(name, load_key(file) + name.encode(errors="replace"), bot=True)
    except OSError as error:
        raise InvalidInput(f"{file}: {error.strerror}") from None


class _QueueBot:
    def __init__(self, server: ServerAddress, choose: Callable[[View], str]) -> None:
        self._server, self._choose = server, choose
        self._give_up_at: float | None = time.monotonic() + _FIRST_CALL_SECONDS
        self._trouble: Reason | None = None

    def play(self, me: Identity, preset: str, matches: int | None) -> None:
        played = 0
        while played != matches:
            client = Client.queue(me, self._server, preset, bots=True)
            try:
                while client.stage is not Stage.CLOSED and not (client.match and client.match.ending):
                    self._act(client)
                if client.match and client.match.finished:
                    print(json.dumps(client.match.record.to_json()), flush=True)
                    played += 1
                elif client.match and client.match.ending:
                    tell(f"A match was not finished: {client.match.ending.cause.replace('_', ' ')}.")
                else:
                    time.sleep(0.5)
            finally:
                client.leave()

    def _act(self, client: Client) -> None:
        time.sleep(0.002 if client.match and client.connected else 0.02)
        client.poll()
        self._report(client)
        if client.ready or client.moving or not client.connected:
            return
        if client.stage is Stage.OFFERED:
            client.accept()
        elif (match := client.match) and not match.ending:
            if match.to_move is None:
                client.next_round()
            elif match.to_move == client.seat and match.view:
                client.submit(self._choose(match.view))

    def _report(self, client: Client) -> None:
        if client.connected:
            self._give_up_at = self._trouble = None
        elif reason := client.reason:
            cause = (_FINAL | _PASSING).get(reason) or f"it says: {reason.replace('_', ' ')}"
            if reason in _FINAL or (self._give_up_at and time.monotonic() > self._give_up_at):
                raise InvalidInput(f"{self._server.url}: {cause}")
            if not self._give_up_at and not self._trouble:
                tell(f"{self._server.url}: {cause}. Calling again.")
            self._trouble = reason
