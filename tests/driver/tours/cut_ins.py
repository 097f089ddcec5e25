"""The cut-ins: one of each kind."""

from collections.abc import Iterator

from game.engine import Card, Result, Rules
from game.engine.cards import Cards, cards, of_month
from game.engine.yaku import YAKU
from game.play.board import Board
from game.ui.table.banner import Banner
from game.ui.table.cut_ins import announcements
from game.ui.table.cut_ins.announcements import Announcement
from game.ui.table.cut_ins.finale import Finale
from game.ui.table.stage import Stage

from ..driver import Driver
from .table import short_of_a_stop

_HELD = {
    "rainy_four_brights": cards("1-1 8-1 11-1 12-1"),
    "rainy_three_brights": cards("3-1 8-1 11-1"),
    "animals": cards("2-1 4-1 7-1 8-2 10-1"),
    "chaff": cards("1-3 1-4 4-3 5-3 5-4 6-3 8-4 10-3 12-3 12-4"),
    "month_cards": of_month(1),
    "any_month": of_month(10),
    "hand_four": of_month(11),
    "field_four": of_month(9),
    "field_pairs": cards("1-1 1-3 5-2 5-4 7-2 7-3 10-1 10-3"),
    "hand_pairs": cards("2-1 2-3 3-2 3-4 9-2 9-3 12-1 12-3"),
}


def yaku_announcement(
    stage: Stage, key: str, points: int, seat: int = 0, held: Cards = (), least: int = 1
) -> Announcement:
    """As if that seat held those cards, or else the fewest that make the yaku."""
    held = held or _HELD.get(key) or YAKU[key].cards[: YAKU[key].needed]
    board = Board(Rules(minimum_to_stop=least))
    board.captured[seat], board.hands[seat], board.opening_field = list(held), list(held), held
    return announcements.yaku(stage, board, seat, key, points)


def finale(stage: Stage, winner: int | None) -> Finale:
    scores = {0: (31, 12), 1: (12, 31), None: (20, 20)}[winner]
    return Finale(stage, Result(True, winner, scores, ()))


def show(driver: Driver, banner: Banner, age: float = 0.9) -> None:
    banner.age = age
    driver.table.stage.effects[:] = [banner]
    driver.app.tick(0)


def tour_cut_ins(driver: Driver) -> Iterator[str]:
    driver.sit_at(short_of_a_stop())
    driver.wait(1)
    stage = driver.table.stage
    for name, said in {
        "creatures": yaku_announcement(stage, "boar_deer_butterfly", 5),
        "brights": yaku_announcement(stage, "rainy_four_brights", 7, seat=1),
        "ribbons": yaku_announcement(stage, "red_blue_bonus", 10),
        "chaff": yaku_announcement(stage, "chaff", 1),
        "cut-again": announcements.cut(stage, (Card("2-3"), Card("2-4")), None),
        "suspense": announcements.suspense(stage, 1),
        "stop": announcements.stop(stage, 1),
    }.items():
        show(driver, Banner(said, stage.settings))
        yield f"cut-in-{name}"
    for name, winner in (("win", 0), ("loss", 1), ("tie", None)):
        show(driver, finale(stage, winner).banner, 2)
        yield f"finale-{name}"
