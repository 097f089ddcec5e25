"""A port for two people at one screen."""

from dataclasses import replace

from ..engine import View
from ..engine.events import Dealt, Event
from .port import LocalPort
from .session import Session


class SharedPort(LocalPort):
    """While both are looking, it tells of neither hand."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.show_to(None)

    def show_to(self, seat: int | None) -> None:
        self.looking = seat
        self._public: list[Event] = []
        self.sit(self.seat if seat is None else seat)

    @property
    def events(self) -> list[Event]:
        seen = super().events
        if self.looking is not None:
            return seen
        for event in seen[len(self._public) :]:
            self._public.append(replace(event, hands=(None, None)) if isinstance(event, Dealt) else event)
        return self._public

    @property
    def view(self) -> View | None:
        view = super().view
        return replace(view, hand=(), legal=()) if view and self.looking is None else view
