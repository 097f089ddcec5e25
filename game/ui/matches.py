"""Seats the player at matches on this computer, which are saved after every move and can be continued."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..cpu import LEVELS
from ..engine import Match, Record, Rules
from ..locale import _
from ..play.cpu_seat import CpuSeat
from ..play.port import LocalPort
from ..play.seats import PERSON, Person, Seat
from ..play.session import Session, Sitting
from ..play.shared_port import SharedPort
from ..store.save_file import Save
from . import words
from .app import App
from .reviews import open_review
from .scenes.friend.shared_table import SharedTable
from .scenes.question import Question
from .scenes.table import Table
from .widgets.buttons import Action


def start_match(app: App, rules: Rules, level: str) -> None:
    """Against the CPU."""
    start_local(app, rules, (PERSON, level), (app.settings.name, level), app.settings.practice)


def start_local(
    app: App, rules: Rules, kinds: tuple[str, str], players: tuple[str, str], practice: bool = False
) -> None:
    """Each of `kinds` is `PERSON` or a CPU level."""
    make_way(app, partial(_begin, app, rules, kinds, players, practice))


def make_way(app: App, start: Callable[[], object]) -> None:
    """Starts something in place of the kept match, if there is none or the player gives it up."""
    if not (kept := app.keeper.kept):
        start()
        return

    def abandon() -> None:
        app.keeper.abandon()
        start()

    warning = _("If you start a new match, this one is given up and your results count it as abandoned.")
    answers = [
        Action("cancel", _("Cancel"), None),
        Action("abandon", _("Abandon it"), abandon),
        Action("continue", _("Continue it"), partial(continue_match, app), primary=True),
    ]
    app.push(Question(app, _("You have a match under way"), f"{describe(kept)}\n\n{warning}", answers))


def continue_match(app: App) -> None:
    if kept := app.keeper.kept:
        sit_down(app, Session(kept.match, _seats(kept.sitting), kept.sitting), resumed=True)


def play_on(app: App, record: Record, seat: int, opponent: str) -> None:
    """A practice match from the end of a record, against the same CPU level or else the chosen one."""
    level = opponent if opponent in LEVELS else app.settings.level
    kinds = (level, PERSON) if seat else (PERSON, level)
    players = (level, app.settings.name) if seat else (app.settings.name, level)
    sitting = Sitting(kinds, app.next_seed(), practice=True, aids={"take_back"})
    match = Match.from_record(replace(record, players=players))
    sit_down(app, Session(match, _seats(sitting), sitting), resumed=bool(record.rounds))


def describe(save: Save) -> str:
    """Where a match stands, in one line."""
    match = save.match
    return f"{words.round_of(max(match.round, 1), match.rules.rounds)}   ·   {describe_scores(save)}"


def describe_scores(save: Save) -> str:
    match, company = save.match, words.Company(save.match.players, save.sitting.kinds)
    near = save.sitting.kinds.index(PERSON)
    own, other = (words.score(match.result.scores[seat]) for seat in (near, 1 - near))
    return f"{company.name(near)}  {own} : {other}  {company.name(1 - near)}"


def sit_down(app: App, session: Session, resumed: bool = False) -> None:
    """Opens the table, and asks nothing: a match that was kept until now stays saved for later."""
    match, sitting = session.match, session.sitting
    rematch = partial(_begin, app, match.rules, sitting.kinds, match.players, sitting.practice)
    near = sitting.kinds.index(PERSON)

    def review() -> None:
        open_review(app, session.match.record, sitting.kinds, near)

    app.unwind()
    app.keeper.follow(session)
    if sitting.kinds == (PERSON, PERSON):
        app.push(SharedTable(app, SharedPort(session), rematch, resumed, review))
    else:
        app.push(Table(app, LocalPort(session, near), rematch, resumed, review=review))


def take_over(app: App, match: Match, kinds: tuple[str, str], deal: bool) -> None:
    """Goes on here with a match that was begun over the network; with `deal`, from the next round."""
    sitting = Sitting(kinds)
    session = Session(match, _seats(sitting), sitting)
    if deal:
        session.deal()
    sit_down(app, session, resumed=True)


def _begin(app: App, rules: Rules, kinds: tuple[str, str], players: tuple[str, str], practice: bool) -> None:
    sitting = Sitting(kinds, app.next_seed(), practice)
    sit_down(app, Session.begin(rules, players, _seats(sitting), sitting))


def _seats(sitting: Sitting) -> list[Seat]:
    return [Person() if kind == PERSON else CpuSeat(kind, sitting.seed) for kind in sitting.kinds]
