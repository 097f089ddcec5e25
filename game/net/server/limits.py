"""How much of everything a server allows."""

from collections.abc import Hashable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Rate:
    """So many at once, which are earned back in so many seconds."""

    count: int
    seconds: float

    def times(self, factor: float) -> "Rate":
        return Rate(int(self.count * factor), self.seconds)


@dataclass(frozen=True)
class Limits:
    """Times are in seconds. docs/server.md explains each."""

    connections: int = 5000
    connections_per_address: int = 64
    calls_per_address: Rate = Rate(200, 10)
    refusals_per_address: Rate = Rate(20, 20)
    """Of calls over a limit. Beyond these it hangs up without the work of an answer."""
    tables: int = 100_000
    tables_per_address: Rate = Rate(100, 3600)
    """A table is given back once both players have left it."""
    guesses_per_address: Rate = Rate(5, 60)
    guesses: Rate = Rate(10**6, 1)
    messages: Rate = Rate(60, 6)
    """Of one connection. One that moves its match on is given back."""
    replayed_steps_per_address: Rate = Rate(20_000, 20)
    """A return to a seat and a take-back each go through the whole match."""
    phrases: Rate = Rate(3, 15)
    unread_bytes: int = 1024 * 1024
    greeting: float = 10
    silence: float = 30
    free_bytes: int = 128 * 1024 * 1024
    """With less on the disk no table is made, so that those in play can finish."""
    accept: float = 30
    move: float = 60
    away: float = 60
    """Added to a move's time, once in a match, for a player whose connection is down."""
    next_round: float = 30

    def sized(self, connections: int, per_address: int | None) -> "Limits":
        """An address that may have more connections may do more of everything but guess."""
        per_address = per_address or self.connections_per_address
        factor = max(per_address / self.connections_per_address, 1)
        return replace(
            self,
            connections=connections,
            connections_per_address=per_address,
            calls_per_address=self.calls_per_address.times(factor),
            tables_per_address=self.tables_per_address.times(factor),
            replayed_steps_per_address=self.replayed_steps_per_address.times(factor),
        )


DIRECT = Limits(
    connections=32, connections_per_address=16, guesses=Rate(30, 60), silence=12, free_bytes=4 * 1024 * 1024
)


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._each, self._seconds = rate.seconds / rate.count, rate.seconds
        self._full_at: dict[Hashable, float] = {}

    def has(self, key: Hashable, now: float) -> bool:
        return self._full_at.get(key, now) + self._each <= now + self._seconds + self._each / 100

    def take(self, key: Hashable, now: float, amount: int = 1) -> bool:
        """It needs one, and may run into debt for the rest."""
        if allowed := self.has(key, now):
            self._full_at[key] = max(self._full_at.get(key, now), now) + self._each * amount
        return allowed

    def give_back(self, key: Hashable) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._each

    def forget_full(self, now: float) -> None:
        self._full_at = {key: when for key, when in self._full_at.items() if when > now}
