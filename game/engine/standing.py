"""Where a match stands between rounds, and when it ends."""

from typing import NamedTuple

from .rules import Rules

SUDDEN_DEATH_ROUNDS = 12


class Standing(NamedTuple):
    rules: Rules
    first_dealer: int
    dealer: int
    """Of the next round."""
    played: int
    scores: tuple[int, int]
    rounds_won: tuple[int, int]

    @staticmethod
    def opening(rules: Rules, first_dealer: int) -> "Standing":
        return Standing(rules, first_dealer, first_dealer, 0, rules.start_scores, (0, 0))

    def after(self, winner: int | None, points: int) -> "Standing":
        rules, scores, won = self.rules, list(self.scores), list(self.rounds_won)
        if winner is None:
            dealer = self.dealer if rules.draw_dealer == "stays" else 1 - self.dealer
        else:
            dealer = {"winner": winner, "loser": 1 - winner, "alternate": 1 - self.dealer}[rules.next_dealer]
            won[winner] += 1
            scores[winner] += points
            if rules.payment == "transfer":
                scores[1 - winner] -= points
        return Standing(
            rules, self.first_dealer, dealer, self.played + 1, (scores[0], scores[1]), (won[0], won[1])
        )

    @property
    def final_scores(self) -> tuple[int, int]:
        """The scores if the match ended now: with the shutout penalty."""
        (first, second), won = self.scores, self.rounds_won
        penalty = self.rules.shutout_penalty if any(won) else 0
        return first - penalty * (not won[0]), second - penalty * (not won[1])

    @property
    def finished(self) -> bool:
        rules = self.rules
        if 0 < rules.target_score <= max(self.scores) or (rules.bust and min(self.scores) <= 0):
            return True
        first, second = self.final_scores
        extra = SUDDEN_DEATH_ROUNDS if first == second and rules.tie == "sudden_death" else 0
        return self.played >= rules.rounds + extra

    @property
    def leader(self) -> int | None:
        """The winner if the match ended now."""
        first, second = self.final_scores
        if first != second:
            return int(second > first)
        return self.first_dealer if self.rules.tie == "first_dealer" else None
