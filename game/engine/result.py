"""The results of rounds and matches."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class RoundResult:
    dealer: int
    end: Literal["stop", "dealt", "exhausted"]
    winner: int | None
    yaku: dict[str, int]
    koikoi: tuple[int, int]
    points: int

    @property
    def paid_as_stop(self) -> bool:
        """Whether the points come from captured yaku, as those of an exhausted round may too."""
        return bool(self.yaku) and self.end != "dealt"

    def to_json(self) -> dict[str, Any]:
        return {
            "dealer": self.dealer,
            "end": self.end,
            "winner": self.winner,
            "yaku": dict(self.yaku),
            "koikoi": list(self.koikoi),
            "points": self.points,
        }


@dataclass(frozen=True, slots=True)
class Result:
    """A match so far. `winner` is None for a tie, and until it is finished."""

    finished: bool
    winner: int | None
    scores: tuple[int, int]
    rounds: tuple[RoundResult, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "finished": self.finished,
            "winner": self.winner,
            "scores": list(self.scores),
            "rounds": [result.to_json() for result in self.rounds],
        }
