"""Ratings, by OpenSkill's Plackett-Luce model."""

from typing import NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        """The model's cautious estimate, from 1000 up, so that a lucky start cannot top the list."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def after_match(skills: list[Skill], winner: int | None) -> list[Skill]:
    model = PlackettLuce()
    ranks = [float(winner is not None and seat != winner) for seat in (0, 1)]
    teams = model.rate([[model.rating(*skill)] for skill in skills], ranks=ranks)
    return [Skill(team[0].mu, team[0].sigma) for team in teams]
