"""Holds the review's grades, the network's estimates and the reasons against playouts of fresh deals."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

import numpy as np

from game.cpu.analysis import NETWORK_ERROR, analyse, gap_error
from game.cpu.contrast import contrast
from game.cpu.contrast.outcomes import Outcomes
from game.cpu.grading import Grade
from game.cpu.master.seat import stakes_of
from game.cpu.review import check, grade_move
from game.cpu.symmetry import canonical
from game.engine import Match, Record, View

from .claims import COMPARE_NOTHING, recount

_BATCHES = 2


def fresh_gap(view: View, better: str, worse: str, batches: int = _BATCHES) -> tuple[float, float]:
    """With its error. Solved turns are played out too, and no deal is one that the coach has seen."""
    same = canonical(view)
    worth = Outcomes(same.view, (same.move(better), same.move(worse)), batches, seed=1).steady_worth
    gaps = (worth[0] - worth[1]) * stakes_of(view).spread[0]
    return float(gaps.mean()), float(gaps.std() / len(gaps) ** 0.5)


def choices(records: Iterable[Record]) -> Iterable[tuple[Record, View, int, str]]:
    for record in records:
        for match, index, move in Match.replay(record):
            if move and len(match.legal_moves) > 1:
                yield record, match.view(match.to_move or 0), index, move


def mistakes(records: Iterable[Record], count: int) -> None:
    """To save half the time no slip is checked, so the few that a check makes mistakes are left out."""
    tally = Counter[str]()
    for record, view, index, move in choices(records):
        first = grade_move(view, index, move)
        suspect = first.error >= 0.03
        decision = check(record, first) if suspect else first
        serious = decision.grade in (Grade.MISTAKE, Grade.BLUNDER)
        tally.update({"decisions": 1, "suspects": suspect, "suspects cleared": suspect and not serious})
        if serious:
            gap, error = fresh_gap(view, decision.best, move, batches=1)
            tally.update({"mistakes and blunders": 1, "solved": first.checked, "worse afresh": gap > 0})
            tally.update({"worse by two errors": gap > 2 * error, "worse by a point": gap > 0.01})
            if not (done := tally["mistakes and blunders"]) % 10 or done == count:
                print(", ".join(f"{number:d} {name}" for name, number in tally.items()), flush=True)
            if done == count:
                return


def network_error(records: Iterable[Record], count: int) -> None:
    """The error of `analyse` on the difference between the best move and the one made."""
    pairs = ((view, analyse(view)[0].move, move) for _record, view, _index, move in choices(records))
    shares = []
    for view, best, move in islice(
        (each for each in pairs if each[1] != each[2] and gap_error(*each)), count
    ):
        chances = {each.move: each.win_chance for each in analyse(view)}
        gap, error = fresh_gap(view, best, move)
        swing = gap_error(view, best, move) / NETWORK_ERROR
        shares.append(((chances[best] - chances[move] - gap) ** 2 - error**2) / swing**2)
    size = np.mean(shares) ** 0.5
    print(f"{size:.3f} ± {np.std(shares) / len(shares) ** 0.5 / 2 / size:.3f} of the round's swing")


def reasons(records: Iterable[Record], count: int) -> None:
    """The reason for the best move of every fifth decision."""
    telling, misses, agreed = 0, [], []
    for _record, seen, _index, _move in islice(choices(records), 0, 5 * count, 5):
        view = canonical(seen).view
        said = contrast(view, analyse(view)[0].move)
        telling += said.is_telling
        for claim, fresh in recount(view, said, _BATCHES):
            misses += [abs(one - other) for one, other in zip(claim.chances, fresh, strict=True)]
            if claim.says not in COMPARE_NOTHING:
                agreed.append((claim.chances[0] - claim.chances[1]) * (fresh[0] - fresh[1]) > 0)
    print(f"{count} reasons, {telling} for a clearly better move. Of {len(agreed)} comparisons in them,")
    print(f"  {sum(agreed)} hold afresh; a chance is off by {100 * np.mean(misses):.1f} on average")
