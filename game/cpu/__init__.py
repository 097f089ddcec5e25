"""The CPU. A level is a module with `choose(view, rng)` and a line in `LEVELS`; it sees only the view."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from ..engine import IllegalMove, InvalidInput, View
from ..engine.errors import quoted
from ..locale import N_
from .hosts import HOSTS, Host

__all__ = ["HOSTS", "LEVELS", "OPPONENTS", "choose", "randomness"]

Chooser = Callable[[View, random.Random], str]


@dataclass(frozen=True)
class Level:
    module: str
    title: str
    help: str
    slow: bool = False
    """Too slow to think between two frames."""

    def load(self) -> Chooser:
        """The level's `choose`, imported on first use so that no level slows the start of the game."""
        chooser: Chooser = import_module(self.module, __package__).choose
        return chooser


LEVELS = {
    "easy": Level(".easy", N_("Easy"), N_("Takes any match it sees, and always stops.")),
    "normal": Level(".normal", N_("Normal"), N_("Goes for the best cards, and calls on a small score.")),
    "hard": Level(".hard", N_("Hard"), N_("Builds yaku, blocks yours, and calls with care.")),
    "master": Level(".master", N_("Master"), N_("Looks ahead, and plays to win the match."), slow=True),
}
OPPONENTS: dict[str, Level | Host] = {**LEVELS, **HOSTS}
"""All that may be named where a level is asked for."""


def choose(level: str, view: View, rng: random.Random) -> str:
    """That level's or host's move for a seat that is asked to move."""
    if level not in OPPONENTS:
        known = f"the levels are {', '.join(LEVELS)}, and the hosts {', '.join(HOSTS)}"
        raise InvalidInput(f"unknown level {quoted(level)}; {known}")
    if not view.legal:
        raise IllegalMove(f"seat {view.seat} is not to move")
    return view.legal[0] if len(view.legal) == 1 else OPPONENTS[level].load()(view, rng)


def randomness(seed: int | None, view: View) -> random.Random:
    """The `rng` for one move. With a seed it depends only on the position, so a resumed match repeats."""
    if seed is None:
        return random.Random()
    return random.Random(f"{seed} {view.round} {view.phase} {sorted(view.hand)} {sorted(view.field)}")
