"""Counts again, over fresh deals, how often the things happen that a reason speaks of."""

from collections.abc import Iterator

from game.cpu.contrast import Claim, Contrast, Says
from game.cpu.contrast.claims import OF_THE_OPPONENT
from game.cpu.contrast.outcomes import THEY, YOU, Outcomes, chances
from game.cpu.master.arrays import Array
from game.engine import View

COMPARE_NOTHING = Says.LONG_SHOT, Says.STILL_GETS, Says.NO_MATCH, Says.NO_RISKIER
"""These do not say that the two chances differ."""


def recount(view: View, said: Contrast, batches: int) -> Iterator[tuple[Claim, tuple[float, float]]]:
    """For a canonical view: each claim about two plays that has chances, and the fresh chances."""
    moves = said.better.move, said.worse.move
    for claim in said.claims if said.better.card else ():
        if isinstance(claim, Claim) and any(claim.chances):
            fresh = Outcomes(view, moves[::-1] if claim.for_worse else moves, batches, seed=1)
            yield claim, chances(_event(claim, fresh))


def _event(claim: Claim, fresh: Outcomes) -> Array:
    side, card, tool = THEY if claim.says in OF_THE_OPPONENT else YOU, claim.card, claim.tool
    if not card:
        return fresh.scores[side, claim.yaku] if claim.yaku else fresh.wins(side, claim.number)
    if claim.says is Says.LONG_SHOT:
        return fresh.wins_with(side, card)
    both = tool and claim.says in (Says.SAFER, Says.WAITS_BETTER)
    gets = fresh.gets_each(side, card, tool) if tool and both else fresh.gets(side, card)
    return ~gets if claim.says is Says.WAITS_BETTER else gets
