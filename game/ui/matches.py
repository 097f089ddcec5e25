"""Sets up matches against the CPU and seats the player at them."""

from ..engine import Rules
from ..engine.yaku import YAKU, Family
from ..play.cpu_seat import CpuSeat
from ..play.port import LocalPort
from ..play.seats import PERSON, Person
from ..play.session import Session, Sitting
from ..store.settings import Settings
from .app import App
from .scenes.table import Table

VIEWINGS = [key for key, yaku in YAKU.items() if yaku.family is Family.VIEWING]


def chosen_rules(settings: Settings) -> Rules:
    """The rules that the title screen's choices add up to."""
    rules = Rules.preset(settings.preset)
    if settings.rounds is not None:
        rules = rules.replace(rounds=settings.rounds)
    if settings.viewings is not None:
        worth = {key: (getattr(rules, key) or getattr(Rules(), key)) * settings.viewings for key in VIEWINGS}
        rules = rules.replace(**worth)
    return rules


def start_match(app: App, rules: Rules, level: str) -> None:
    sitting = Sitting((PERSON, level), app.next_seed(), app.settings.practice)
    seats = Person(), CpuSeat(level, sitting.seed)
    sit_down(app, Session.begin(rules, (app.settings.name, level), seats, sitting))


def sit_down(app: App, session: Session, resumed: bool = False) -> None:
    """Opens the table for a session of a person, in seat 0, against the CPU."""
    rules, level = session.match.rules, session.sitting.kinds[1]
    app.unwind()
    app.push(Table(app, LocalPort(session), lambda: start_match(app, rules, level), resumed))
