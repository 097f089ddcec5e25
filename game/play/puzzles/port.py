"""A position that takes one move at a time, says whether it is right, and never goes on."""

from ...engine import Match, Phase, Record, View
from ...engine.events import Event
from ..players import Person, seated
from ..port import Port, Rewound
from ..setup import MatchSetup
from .puzzle import Puzzle


class PuzzlePort(Port):
    """No move is played in the match, so no hidden card is ever turned."""

    def __init__(self, puzzle: Puzzle, solver: Person) -> None:
        self._solver = solver
        self.load(puzzle)

    def load(self, puzzle: Puzzle) -> None:
        self.puzzle, self._view = puzzle, puzzle.view
        self.seat = self._view.seat
        self.setup = MatchSetup(puzzle.record.rules, seated(self._solver, self.seat, puzzle.other_player))
        self.laid: str | None = None
        """The whole move that lies on the table."""
        self.misses: list[str] = []
        self.revealed = False
        past = Match.from_record(puzzle.record).events(self.seat)
        self._unread: list[Event | Rewound] = [Rewound(tuple(past), taken_back=True)]

    @property
    def answered(self) -> bool:
        return self.laid in self.puzzle.right

    @property
    def rival(self) -> str:
        """The move that the answer is compared with."""
        return self.misses[-1] if self.misses else self.puzzle.rival

    def read(self) -> list[Event | Rewound]:
        unread, self._unread = self._unread, []
        return unread

    @property
    def record(self) -> Record:
        return self.puzzle.record

    @property
    def view(self) -> View:
        return self._view

    def allowed_moves(self) -> tuple[str, ...]:
        if not self.laid:
            return super().allowed_moves()
        # The lid closes once there is nothing to choose, and the answer is to be shown on it.
        return (self.laid,) if self._view.phase is Phase.DECIDE else ()

    def submit(self, move: str, pick: str | None = None) -> None:
        if not self.laid:
            self.laid = f"{move} {pick}" if pick else str(move)
            self.misses += [self.laid] * (not self.answered)

    def lift(self) -> None:
        """Takes a wrong move off the table. If only right ones are left, there is nothing more to find."""
        self.laid = None
        if self.puzzle.chances.keys() <= {*self.puzzle.right, *self.misses}:
            self.reveal()

    def reveal(self) -> None:
        self.laid, self.revealed = self.puzzle.right[0], True
