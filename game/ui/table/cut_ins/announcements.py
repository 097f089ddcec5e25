"""What is said and shown for each thing that the table announces."""

from dataclasses import dataclass

from ....cpu import HOSTS
from ....engine import Card
from ....engine.cards import Cards, of_month
from ....engine.scoring import grown_sets
from ....engine.yaku import YAKU
from ....locale import N_, _
from ....play.board import Board
from ...text import host_lines, words
from ..stage import Stage
from . import scenery
from .layers import Figure, Frieze, Painting, ShownCard
from .scenery import FOOT, GOLD_CLOUDS, GOLD_DUST, RED_CLOUDS, WAVES, haze, plant
from .yaku_paintings import PAINTINGS, fanned

ROLLING = 0.2
"""Seconds in which a cut-in's scroll unrolls, or rolls up."""


@dataclass(frozen=True)
class Announcement:
    painting: Painting
    lettering: str
    """The name of a picture of brush writing, after "name-". If there is none, `typeset` takes its place."""
    title: str
    detail: str
    seconds: float
    """From the scroll's first movement until it begins to leave."""
    cards: Cards = ()
    points: int | None = None
    far: bool = False
    """It is the other player's: the scroll comes from the other side, and its caption is black."""
    typeset: str = ""


def joined(*parts: str) -> str:
    return "  ·  ".join(parts)


def yaku(stage: Stage, board: Board, seat: int, key: str, points: int) -> Announcement:
    """`board` has the yaku already; the stage's own may not yet."""
    cards, worth = board.yaku_cards(seat, key), words.points(points)
    if not board.round_result and board.payout(seat).base < (least := board.rules.minimum_to_stop):
        worth = _("{points}; a stop needs {least}", points=worth, least=least)
    held = board.yaku(seat)
    extra = grown_sets(board.rules, key, held)
    painting = PAINTINGS.get(key, fanned)(cards)
    return Announcement(
        painting,
        "extra" if extra else key,
        words.held_yaku(key, held, board.rules, stage.settings),
        joined(stage.names.name(seat), worth),
        3 if painting.whole_screen else 1.9 if points >= 7 else 1.5 if points >= 3 else 1,
        cards if key in PAINTINGS else (),
        points,
        bool(stage.side(seat)),
        YAKU[key].japanese[0],
    )


def month(stage: Stage, round_number: int) -> Announcement:
    number = stage.month_of(round_number)
    return Announcement(
        scenery.month(number),
        f"month-{number}",
        joined(words.month(number), words.plant(number)),
        words.round_of(round_number, stage.board.rules.rounds),
        1.5,
        of_month(number),
    )


def greeting(stage: Stage, host: str) -> Announcement:
    name, painting = (
        stage.names.name(stage.seats[1]),
        scenery.month(HOSTS[host].month, scenery.host(host, "calm")),
    )
    title = host_lines.quoted(host, "greeting") if stage.settings.host_remarks else name
    return Announcement(painting, "", title, _(HOSTS[host].help), 3.2, far=True, typeset=name)


def _host_at(stage: Stage, seat: int) -> str | None:
    return stage.host if stage.side(seat) else None


def cut(stage: Stage, pair: tuple[Card, Card], dealer: int | None) -> Announcement:
    """`dealer` is None if the pair is a tie."""
    names, places = stage.names, dict(zip(stage.seats, (750, 1130), strict=True))
    cards = [
        ShownCard(pair[seat], x, 146, 0.15 + index * 0.1, names.name(seat))
        for index, (seat, x) in enumerate(places.items())
    ]
    if dealer is None:
        title, why, marks = _("Cut again"), _("Two chaff of one month."), []
    else:
        title = names.say(dealer, N_("You deal first"), N_("{name} deals first"))
        why = _("The higher type deals.") if pair[0].month == pair[1].month else _("The earlier month deals.")
        marks = [
            Figure("seal", places[dealer] - 66, 78, 0.8, start=0.55, seconds=0.2, once=True),
            Figure("dealer", places[dealer] - 66, 78, 0.8, start=0.66),
        ]
    dawn = (
        scenery.rising("sun", 940, 150, 0.66),
        scenery.flying("flying-crane", 975, 150, 0.55, 0.8),
        plant(1, 1290, 0.9),
    )
    painting = Painting("gold", (*dawn, WAVES, *cards, *marks))
    return Announcement(painting, "cut", title, joined(_("The cut"), why), 1.8)


def suspense(stage: Stage, seat: int) -> Announcement:
    """It is not given the choice, so it cannot give it away. The drum is a call's, and the fan a stop's."""
    drum = Figure("drum", 790, 176, 1.1, (0, 200), seconds=0.3, sway=(1.5, 0), period=0.16)
    fan = Figure("fan-ajar", 1080, 280, 1, (0, 60), seconds=1.6, sway=(1.5, 0), period=0.11, once=True)
    painting = Painting("dusk", (haze(760, 60), haze(1180, 170), drum, fan, GOLD_CLOUDS))
    if host := _host_at(stage, seat):
        painting = Painting(
            "dusk", (haze(760, 60), haze(1180, 170), GOLD_CLOUDS, scenery.host(host, "thinking"))
        )
    title = _("{name} is deciding…", name=stage.names.name(seat))
    return Announcement(painting, "suspense", title, _("Koi-Koi, or stop?"), 1.2, far=bool(stage.side(seat)))


def call(stage: Stage, seat: int) -> Announcement:
    bolts = [
        Figure("lightning", x, 130, comes=(60, -320), start=start, seconds=0.14)
        for x, start in ((810, 0.1), (1090, 0.2))
    ]
    drums = [
        Figure("drum", x, y, size, (0, 200), seconds=0.3, period=0.24, phase=x / 400)
        for x, y, size in ((710, 220, 0.75), (1180, 220, 0.75), (945, 196, 1.1))
    ]
    middle = scenery.host(host, "calling") if (host := _host_at(stage, seat)) else drums[2]
    painting = Painting("red", (*bolts, Frieze("thunderclouds", FOOT + 1, 90), *drums[:2], middle, GOLD_DUST))
    detail = joined(stage.names.name(seat), _("The round goes on."))
    return Announcement(painting, "koikoi", _("Koi-Koi!"), detail, 1.1, far=bool(stage.side(seat)))


def stop(stage: Stage, seat: int) -> Announcement:
    fan = Figure("fan", 940, 280, once=True, start=0.05, seconds=0.45)
    middle = scenery.host(host, "pleased") if (host := _host_at(stage, seat)) else fan
    painting = Painting("night", (RED_CLOUDS, plant(1, 1230, 0.9), GOLD_CLOUDS, middle, GOLD_DUST))
    detail = joined(stage.names.name(seat), _("The round ends."))
    return Announcement(painting, "stop", _("Stop!"), detail, 0.9, far=bool(stage.side(seat)))
