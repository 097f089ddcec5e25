"""The tutorial's match, which goes on a step at a time and is never stored."""

from collections import deque

from .. import cpu
from ..engine.events import Event
from ..locale import N_
from .lessons import DEALS, FAREWELL, FREE_PLAY, RULES, STEPS, TEACHER, TEACHER_MOVES, Step
from .local_port import LocalPort
from .players import Person, Scripted
from .port import Rewound
from .session import Session
from .setup import Aids, MatchSetup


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
        return FAREWELL if self.session.match.finished else STEPS[self.index]

    def next_step(self) -> None:
        self.index = min(self.index + 1, len(STEPS) - 1)
        step = STEPS[self.index]
        self.at_cue = step.cue is None and step is not FREE_PLAY
        # Earlier, a hint could advise a move that the step does not allow.
        self.allows = Aids(hints=step.free)

    def read(self) -> list[Event | Rewound]:
        self._held += super().read()
        told = []
        while self._held and not self.at_cue:
            told.append(self._held.popleft())
            self.at_cue = told[-1] == self.step.cue
        return told

    def allowed_moves(self) -> tuple[str, ...]:
        if self.step.free:
            return super().allowed_moves()
        return tuple(self.step.moves.split()) if self.at_cue else ()

    def unsaved(self) -> None:
        return None

    def poll(self, caught_up: bool) -> None:
        match = self.session.match
        if not caught_up or self.at_cue or match.to_move != TEACHER:
            return
        if match.round < len(DEALS):
            self.session.ask()
        else:
            view = match.view(TEACHER)
            self.session.play(TEACHER, cpu.choose("easy", view, cpu.randomness(0, view)))

    def submit(self, move: str, pick: str | None = None) -> None:
        super().submit(move, pick)
        self.next_step()
