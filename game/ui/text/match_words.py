"""How a stored match is described in a list."""

import time
from datetime import date

from ...locale import N_, _
from ...play.journal import HINT, TAKE_BACK, Cause, Save
from ...play.players import own_seat
from ...play.setup import Mode
from ...store.results import HOUSE, rule_set
from . import words
from .player_names import PlayerNames

_DAYS_COUNTED = 30
_MODES = {
    Mode.STUDY: N_("Study"),
    Mode.TAKEN_OVER: N_("CPU took over"),
    Mode.YEAR: N_("The year"),
    Mode.DAILY: N_("A day's deal"),
    Mode.RATED: N_("Rated"),
}
_AIDS = {HINT: N_("Hints"), TAKE_BACK: N_("Take-backs")}
_WHO = {
    Cause.LEFT: (N_("You left"), N_("{name} left")),
    Cause.OUT_OF_TIME: (N_("You ran out of time"), N_("{name} ran out of time")),
}


def opponent(save: Save) -> str:
    """Both names, where two people share the screen."""
    if save.setup.mode is Mode.INVITATION:
        return _("Your invitation")
    names, seat = PlayerNames(save.setup.players), own_seat(save.setup.players)
    return f"{names.name(0)} : {names.name(1)}" if seat is None else names.name(1 - seat)


def rules(save: Save) -> str:
    preset = rule_set(save.match.rules)
    return save.setup.rule_set or (_("House rules") if preset == HOUSE else words.preset(preset))


def terms(save: Save) -> str:
    return f"{rules(save)} · {words.months(save.match.rules.rounds)}"


def marks(save: Save) -> list[str]:
    """What sets it apart from a plain match played without help."""
    setup = save.setup
    practice = _("Teaching game") if setup.aids.open_hands else _("Practice")
    kind = [_(_MODES[setup.mode])] if setup.mode in _MODES else [practice] * setup.aids.take_backs
    return kind + [_(label) for aid, label in _AIDS.items() if aid in save.aids_used]


def early_ending(save: Save) -> str:
    """Empty for a match that was played out, and where it is not known who left."""
    ending = save.ending
    if ending and ending.cause is Cause.DISCONNECTED:
        return _("Connection lost")
    if ending and ending.seat is not None:
        return PlayerNames(save.setup.players).say(ending.seat, *_WHO[ending.cause])
    return ""


def when(save: Save, today: date) -> str:
    moment = time.localtime(save.time)
    day, clock = date(*moment[:3]), time.strftime("%H:%M", moment)
    days = (today - day).days
    if days in (0, 1):
        return _("Yesterday, {time}", time=clock) if days else _("Today, {time}", time=clock)
    return _("{count} days ago", count=days) if 0 < days <= _DAYS_COUNTED else str(day)
