"""Accepts a host's connections, reads each one's greeting, and checks the join code."""

import secrets
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ..engine import InvalidInput
from ..engine.shapes import member
from ..play.names import clean_name
from .address import Address, new_code
from .link import refuse
from .messages import Reason, Refused, decode, reason_for, step_number
from .wire import PATIENCE, Line, Listener

GUESSES_EACH, GUESSES_IN_ALL, GUESS_MEMORY = 5, 30, 60.0
"""Wrong codes from one address and from all, within so many seconds."""
MOST_CALLERS = 16


class Greeting(NamedTuple):
    line: Line
    name: str
    token: str
    """A secret of the guest's own, by which it is known again."""
    have: int
    """The number of the first step that it lacks."""


class JoinListener:
    def __init__(self, address: Address) -> None:
        self._listener = Listener(address)
        self.address = self._listener.address
        self.code = new_code()
        self.turned_away: Reason | None = None
        """Why the latest caller was."""
        self._callers: dict[Line, float] = {}
        self._guesses: deque[tuple[float, str]] = deque(maxlen=GUESSES_IN_ALL)

    def greetings(self, now: float, known_token: str | None) -> Iterator[Greeting]:
        """Of those who gave the code, or the token of the guest who has the seat."""
        self._callers |= dict.fromkeys(self._listener.accept(), now)
        for line, since in list(self._callers.items()):
            try:
                if (text := next(line.receive(), None)) is not None:
                    greeting = self._check(line, text, now, known_token)
                    del self._callers[line]
                    yield greeting
                elif line.broken or now - since > PATIENCE or len(self._callers) > MOST_CALLERS:
                    raise Refused(line.broken or Reason.SILENT)
            except InvalidInput as error:
                del self._callers[line]
                self.turn_away(line, reason_for(error))

    def turn_away(self, line: Line, reason: Reason) -> None:
        self.turned_away = reason
        refuse(line, reason)

    def close(self) -> None:
        self._listener.close()
        for line in self._callers:
            line.hang_up()
        self._callers.clear()

    def _check(self, line: Line, text: str | bytes, now: float, known_token: str | None) -> Greeting:
        hello = decode(text)
        if hello["type"] != "hello":
            raise Refused(Reason.GARBAGE)
        name, token, code = (member(hello, key, str) for key in ("name", "token", "code"))
        greeting = Greeting(line, clean_name(name), token, step_number(hello, "have"))
        # Before the count of guesses, so that a stranger cannot lock the guest out of a match.
        if known_token and _same(token, known_token):
            return greeting
        recent = [origin for when, origin in self._guesses if now - when < GUESS_MEMORY]
        if recent.count(line.origin) >= GUESSES_EACH or len(recent) >= GUESSES_IN_ALL:
            raise Refused(Reason.TOO_MANY_GUESSES)
        if not _same(code, self.code):
            self._guesses.append((now, line.origin))
            raise Refused(Reason.WRONG_CODE)
        return greeting


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
