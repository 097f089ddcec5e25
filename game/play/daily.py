"""Today's deal: one short match a day, which follows from the date alone."""

from dataclasses import replace
from datetime import date

from .. import cpu
from ..engine import Match, Record, Rules
from .journal import Save
from .players import Cpu, Person
from .session import Session
from .setup import MatchSetup, Mode

RULES = Rules.preset("quick")
OPPONENT = "hard"
"""It uses no chance, and no arithmetic that differs between machines."""
YARDSTICK = "master"
_PREFIX = "daily-"


def match_id(day: date) -> str:
    """The store keeps one match of an id, so a day has one attempt."""
    return f"{_PREFIX}{day}"


def day_of(match_id: str) -> date | None:
    try:
        return date.fromisoformat(match_id.removeprefix(_PREFIX))
    except ValueError:
        return None


def new_match(day: date, name: str = "") -> Save:
    """Not yet dealt. It has no hints and no take-backs."""
    seed = day.year * 10_000 + day.month * 100 + day.day
    setup = MatchSetup(RULES, (Person(name), Cpu(OPPONENT)), seed=seed, mode=Mode.DAILY)
    return Save(setup, Match(RULES, 0, setup.names), id=match_id(day))


def played_by(level: str, day: date) -> Record:
    """That day's match with a CPU level in the player's seat. It may be slow."""
    save, levels = new_match(day, level), (level, OPPONENT)
    session = Session(replace(save, setup=replace(save.setup, players=(Person(), Person()))))
    match = session.match
    while not match.finished:
        if (seat := match.to_move) is None:
            session.deal()
        else:
            view = match.view(seat)
            match.play(cpu.choose(levels[seat], view, cpu.randomness(save.setup.seed, view)))
    return match.record
