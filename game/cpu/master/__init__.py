"""The strongest level: a value network that plays for the match."""

import random

from ...engine import View
from .judge import judge_moves


def choose(view: View, rng: random.Random) -> str:
    """The best-rated move. It ignores `rng`: the same view always gets the same move."""
    if len(view.legal) == 1:
        return view.legal[0]
    return judge_moves(view)[0].move
