"""The choice at one position of a review: every legal move's value, and the one that is being looked at."""

from typing import NamedTuple

from .....cpu.contrast import Contrast
from .....cpu.deep import DeepAnalysis, Gap
from .....cpu.grading import Grade
from .....cpu.review import Decision
from .....play.adviser import Adviser, Line
from .....play.grader import Grading
from .....play.timeline import Position
from .grades import FAULTY, Mark, decimals, mark_of


class Choice(NamedTuple):
    played: str | None
    subject: str | None
    """The move that is pointed at or picked, or else the one played."""
    lines: tuple[Line, ...]
    """The best, then the one played, then the rest by value."""
    decision: Decision | None
    mark: Mark | None
    deep: DeepAnalysis | None
    reason: Contrast | None = None

    @property
    def digits(self) -> int:
        return decimals(self.decision)

    @property
    def matters(self) -> bool:
        return len(self.lines) > 1 and not (self.decision and self.decision.grade is Grade.DECIDED)

    @property
    def better(self) -> str | None:
        """The best move, if it is known to be better than the one played."""
        if not self.matters or (best := self.lines[0].move) == self.played:
            return None
        if self.decision and self.decision.checked and self.decision.grade in FAULTY and not self.deep:
            return best
        return best if not self.played or self.gap(self.played).exceeds() else None

    def gap(self, move: str) -> Gap:
        """From the best move. Its error is 0 where none is known."""
        best, decision = self.lines[0], self.decision
        if self.deep:
            return self.deep.gap(best.move, move)
        size = next(best.win_chance - each.win_chance for each in self.lines if each.move == move)
        return Gap(size, decision.loss_error if decision and move == self.played else 0)

    @property
    def compared(self) -> tuple[Line, Line] | None:
        """The two moves that a reason is about: the best, and the subject or else the next best."""
        if not self.matters:
            return None
        best, *others = self.lines
        # A move worth exactly as much is the best one's twin, from which there is nothing to learn.
        distinct = [each for each in others if each.win_chance != best.win_chance]
        picked = [each for each in others if each.move == self.subject]
        return best, max(picked or distinct or others, key=lambda each: each.win_chance)

    def line(self, move: str | None) -> Line | None:
        return next((each for each in self.lines if each.move == move), None)


def choice_at(position: Position, grading: Grading, adviser: Adviser, picked: str | None) -> Choice:
    view, played = position.view, position.move
    decisions = grading.review.decisions if grading.review else ()
    decision = next((each for each in decisions if (each.round, each.index) == position[:2]), None)
    mark = mark_of(grading, decision) if decision else None
    if not view or len(view.legal) < 2:
        return Choice(played, played, (), None, None, None)
    lines, deep = adviser.lines(view) or [], adviser.deep(view)
    if decision and not (deep and lines):
        lines, deep = _as_graded(lines, decision), None
    lines[1:] = sorted(lines[1:], key=lambda each: each.move != played)
    choice = Choice(
        played,
        picked if picked in view.legal else played,
        tuple(lines),
        decision,
        mark,
        deep if lines else None,
    )
    return choice._replace(reason=adviser.reason(view, *choice.compared)) if choice.compared else choice


def _as_graded(quick: list[Line], decision: Decision) -> list[Line]:
    """The check rates the best move and the one played anew. The others keep their distance from the best."""
    digits, by_move = decimals(decision) + 2, {each.move: each for each in quick}
    best = decision.move if decision.grade in (Grade.BEST, Grade.DECIDED) else decision.best
    top = round(decision.win_chance, digits)
    # Rounded first, so that the figures shown add up.
    losses = {best: 0.0} | {each.move: max(quick[0].win_chance - each.win_chance, 0) for each in quick}
    losses |= {decision.move: round(decision.loss, digits), best: 0.0}
    return [
        Line(move, by_move[move].takes if move in by_move else (), max(top - losses[move], 0))
        for move in sorted(losses, key=losses.__getitem__)
    ]
