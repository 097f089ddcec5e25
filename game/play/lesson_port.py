"""The tutorial's match, which goes on a step at a time and is never stored."""

from collections import deque

from ..engine.events import Event
from ..locale import N_
from .lessons import DEALS, FAREWELL, RULES, STEPS, TEACHER_MOVES, Step
from .local_port import LocalPort
from .players import Person, Scripted
from .port import Rewound
from .session import Session
from .setup import MatchSetup


class LessonPort(LocalPort):
    """Holds back whatever happens after the step's cue, and allows only the step's moves."""

    def __init__(self, learner: Person) -> None:
        teacher = Scripted(N_("Teacher"), TEACHER_MOVES)
        super().__init__(Session.begin(MatchSetup(RULES, (learner, teacher), deals=DEALS)))
        self.index = 0
        self.at_cue = False
        self._held: deque[Event | Rewound] = deque()

    @property
    def step(self) -> Step:
        return (*STEPS, FAREWELL)[self.index]

    def next_step(self) -> None:
        self.index += 1
        self.at_cue = self.step.cue is None and self.step is not FAREWELL

    def read(self) -> list[Event | Rewound]:
        self._held += super().read()
        told = []
        while self._held and not self.at_cue:
            told.append(self._held.popleft())
            self.at_cue = told[-1] == self.step.cue
        return told

    def allowed_moves(self) -> tuple[str, ...]:
        return tuple(self.step.moves.split()) if self.at_cue else ()

    def unsaved(self) -> None:
        return None

    def poll(self, caught_up: bool) -> None:
        super().poll(caught_up and not self.at_cue)

    def submit(self, move: str, pick: str | None = None) -> None:
        super().submit(move, pick)
        self.next_step()
