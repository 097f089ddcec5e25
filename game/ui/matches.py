"""Sets up matches against the CPU and seats the player at them."""

from ..engine import Rules
from ..play.cpu_seat import CpuSeat
from ..play.port import LocalPort
from ..play.seats import PERSON, Person
from ..play.session import Session, Sitting
from .app import App
from .scenes.table import Table


def start_match(app: App, rules: Rules, level: str) -> None:
    sitting = Sitting((PERSON, level), app.next_seed(), app.settings.practice)
    seats = Person(), CpuSeat(level, sitting.seed)
    sit_down(app, Session.begin(rules, (app.settings.name, level), seats, sitting))


def sit_down(app: App, session: Session, resumed: bool = False) -> None:
    """Opens the table for a session of a person, in seat 0, against the CPU."""
    rules, level = session.match.rules, session.sitting.kinds[1]
    app.unwind()
    app.push(Table(app, LocalPort(session), lambda: start_match(app, rules, level), resumed))
