"""An external bot, run as a child process that may exit, hang or print anything."""

import json
import os
import queue
import subprocess
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, NamedTuple

from ...engine import InvalidInput, View, to_request
from ...engine.errors import quoted
from ...engine.shapes import expect, member
from ...store.json_text import MOST_CHARACTERS, decode_line
from ..options import LEVEL_HELP
from ..process_tree import ProcessTree

_SECONDS_TO_EXIT = 1.0
_LONGEST_ERROR_LINE = 200


class BotFailed(Exception):
    pass


class BotOptions(NamedTuple):
    timeout: float
    show_stderr: bool
    environment: Mapping[str, str | None] = {}
    """Variables to set for a bot, or with None to unset."""


class BotProcess:
    """A bot's process, started at its first move. Threads serve its pipes: Windows has no timed read."""

    def __init__(self, command: str, options: BotOptions) -> None:
        self._command = command
        self._options = options
        self._process: ProcessTree | None = None
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._stderr_reader: threading.Thread | None = None
        self._last_error = ""
        self._starting = threading.RLock()

    def move(self, view: View) -> str:
        with self._starting:
            process = self._process = self._process or self._start()
        self._requests.put(json.dumps(to_request(view)).encode() + b"\n")
        try:
            line = self._replies.get(timeout=self._options.timeout)
        except queue.Empty:
            raise BotFailed(f"no answer in {self._options.timeout:g} s; does it flush its output?") from None
        if not line:
            raise BotFailed(self._why_output_ended(process))
        try:
            move = member(expect(decode_line(line), dict, "a reply"), "move", str)
        except InvalidInput:
            said = quoted(line.decode(errors="replace").strip())
            raise BotFailed(f'it answered {said}, not a line like {{"move": "{view.legal[0]}"}}') from None
        if move not in view.legal:
            raise BotFailed(f"its move {quoted(move)} is not legal; it may play {', '.join(view.legal)}")
        return move

    def close_input(self) -> None:
        """Closes the bot's stdin, and waits briefly for it to exit."""
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            if self._process:
                self._process.wait(_SECONDS_TO_EXIT)

    def kill(self) -> None:
        """Kills the bot and its children. The lock stays taken, so that no other thread can restart it."""
        self._starting.acquire()
        if self._process:
            with suppress(OSError):
                self._process.kill()
                self._process.wait()

    def _start(self) -> ProcessTree:
        try:
            if not self._command.strip():
                raise ValueError("it is empty")
            stderr = None if self._options.show_stderr else subprocess.PIPE
            variables = {**os.environ, **self._options.environment}
            env = {name: value for name, value in variables.items() if value is not None}
            process = ProcessTree(self._command, stderr, env)
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise BotFailed(f"not {LEVEL_HELP}, nor a command that runs: {cause}") from None
        threading.Thread(
            target=self._exchange_lines, args=(process.stdin, process.stdout), daemon=True
        ).start()
        if process.stderr:
            self._stderr_reader = threading.Thread(
                target=self._read_stderr, args=(process.stderr,), daemon=True
            )
            self._stderr_reader.start()
        return process

    def _exchange_lines(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        for request in iter(self._requests.get, None):
            with suppress(OSError):  # If it is gone, the reply says so.
                stdin.write(request)
                stdin.flush()
            self._replies.put(stdout.readline(MOST_CHARACTERS + 1))
        with suppress(OSError):
            stdin.close()

    def _read_stderr(self, stderr: IO[bytes]) -> None:
        while line := stderr.readline(MOST_CHARACTERS):
            self._last_error = line.decode(errors="replace").strip()[:_LONGEST_ERROR_LINE] or self._last_error

    def _why_output_ended(self, process: ProcessTree) -> str:
        try:
            status = process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "it closed its output"
        if self._stderr_reader:
            self._stderr_reader.join(_SECONDS_TO_EXIT)
        ending = f"it exited with status {status}" if status >= 0 else f"it was killed by signal {-status}"
        return f"{ending}, saying {self._last_error!r}" if self._last_error else ending
