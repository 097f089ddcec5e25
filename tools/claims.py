"""Counts again, over fresh deals, how often the things happen that a reason speaks of."""

from collections.abc import Iterator

from game.cpu.contrast import Claim, Contrast, Says
from game.cpu.contrast.outcomes import THEY, YOU, Outcomes, chances
from game.engine import View

_OF_THE_OPPONENT = (
    Says.THEY_SCORE, Says.THEY_WIN, Says.THEY_WIN_BIG, Says.THEY_CATCH_UP, Says.HINDERS, Says.WITHHOLDS,
    Says.RISKS, Says.CANNOT_WAIT, Says.GIVEN_AWAY, Says.FEEDS, Says.CLEARS,
)  # fmt: skip


def recount(view: View, said: Contrast, batches: int) -> Iterator[tuple[Claim, tuple[float, float]]]:
    """For a canonical view: each claim that compares two plays by their chances, and the fresh chances."""
    claims = [each for each in said.claims if isinstance(each, Claim) and any(each.chances)]
    if not claims or not said.better.card:
        return
    fresh = Outcomes(view, (said.better.move, said.worse.move), batches, seed=1)
    for claim in claims:
        side = THEY if claim.says in _OF_THE_OPPONENT else YOU
        if claim.card:
            yield claim, chances(fresh.gets(side, claim.card))
        else:
            yield (
                claim,
                chances(fresh.scores[side, claim.yaku] if claim.yaku else fresh.wins(side, claim.number)),
            )
