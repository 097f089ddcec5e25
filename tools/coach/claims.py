"""Counts again, over fresh deals, how often the things happen that a reason speaks of."""

from collections.abc import Iterator

from game.cpu.contrast import Claim, Contrast, Says
from game.cpu.contrast.claims import OF_THE_OPPONENT
from game.cpu.contrast.outcomes import THEY, YOU, Outcomes, chances
from game.engine import View

COMPARE_NOTHING = Says.CAN_WAIT, Says.LONG_SHOT
"""These give one chance, and do not say that the other differs."""


def recount(view: View, said: Contrast, batches: int) -> Iterator[tuple[Claim, tuple[float, float]]]:
    """For a canonical view: each claim about two plays that has chances, and the fresh chances."""
    claims = [each for each in said.claims if isinstance(each, Claim) and any(each.chances)]
    if not claims or not said.better.card:
        return
    fresh = Outcomes(view, (said.better.move, said.worse.move), batches, seed=1)
    for claim in claims:
        side = THEY if claim.says in OF_THE_OPPONENT else YOU
        if claim.says is Says.SAFER and claim.card and claim.tool:
            first, second = (claim.tool, claim.card) if claim.for_worse else (claim.card, claim.tool)
            yield claim, chances(fresh.gets_each(side, first, second))
        elif claim.card and claim.says is not Says.LONG_SHOT:
            yield claim, chances(fresh.gets(side, claim.card))
        else:
            yield (
                claim,
                chances(fresh.scores[side, claim.yaku] if claim.yaku else fresh.wins(side, claim.number)),
            )
