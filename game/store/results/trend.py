"""How accurately the player has played lately, and where the errors came from."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from .summaries import Summary

FORM = 10
"""Matches that one point of the trend rests on."""
LATEST = 60


class Graded(NamedTuple):
    time: int
    accuracy: float
    decisions: int
    form: float
    """The mean accuracy of the `FORM` matches up to this one, weighted by their decisions."""


class Trend(NamedTuple):
    matches: tuple[Graded, ...]
    """Oldest first."""
    costs: tuple[tuple[str, float], ...]
    """Each theme with its share of all the error, costliest first. One that cost nothing is left out."""
    ungraded: int

    @property
    def change(self) -> float | None:
        """Of the form, since the `FORM` matches before. None until there are twice as many."""
        matches = self.matches
        return matches[-1].form - matches[-1 - FORM].form if len(matches) >= 2 * FORM else None


def trend(summaries: Sequence[Summary]) -> Trend:
    own = [each for each in summaries if each.outcome is not None]
    matches: list[Graded] = []
    errors: dict[str, float] = defaultdict(float)
    for summary in own:
        if (rating := summary.rating) and rating.accuracy is not None and rating.decisions > 0:
            latest = Graded(summary.time, rating.accuracy, rating.decisions, 0)
            window = (*matches[1 - FORM :], latest)
            form = fmean([each.accuracy for each in window], [each.decisions for each in window])
            matches.append(latest._replace(form=form))
            for theme, error in rating.themes.items():
                errors[theme] += error
    costly = sorted((each for each in errors if errors[each] > 0), key=lambda each: -errors[each])
    total = sum(errors[each] for each in costly)
    costs = tuple((each, errors[each] / total) for each in costly)
    return Trend(tuple(matches), costs, sum(not each.rating for each in own))
