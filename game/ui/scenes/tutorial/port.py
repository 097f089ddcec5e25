"""A match that waits for its reader."""

from ....engine import Match
from ....engine.events import Event
from ....play.port import LocalPort
from ....play.seats import PERSON, Person, Script
from ....play.session import Session, Sitting
from .lessons import DEALS, LEARNER, RULES, TEACHER_MOVES


class LessonPort(LocalPort):
    """Deals the lessons' cards, and holds back what happens after the cue."""

    def __init__(self, players: tuple[str, str]) -> None:
        seats = Person(), Script(TEACHER_MOVES)
        super().__init__(Session(Match(RULES, LEARNER, players), seats, Sitting((PERSON, "script"))))
        self.at_cue = False
        self._cue: Event | None = None
        self._released: list[Event] = []

    def run_to(self, cue: Event | None) -> None:
        """To the next such event, or to the end of the match."""
        self._cue, self.at_cue = cue, False

    @property
    def events(self) -> list[Event]:
        for event in super().events[len(self._released) :]:
            if self.at_cue:
                break
            self._released.append(event)
            self.at_cue = event == self._cue
        return self._released

    def poll(self, caught_up: bool) -> None:
        super().poll(caught_up and not self.at_cue)

    def next_round(self) -> None:
        self.session.deal(DEALS[self.session.match.round])
