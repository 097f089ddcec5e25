"""A host at its table, and its table and card back in the settings."""

from collections.abc import Iterator

import pygame

from game.engine import Match, Rules
from game.play.journal import Save
from game.play.local_port import LocalPort
from game.play.players import Cpu, Person
from game.play.session import Session
from game.play.setup import Aids, MatchSetup, Mode

from .. import years
from ..driver import Driver
from ..positions import staged


def visit(driver: Driver, host: str, match: Match, mode: Mode = Mode.YEAR) -> None:
    setup = MatchSetup(match.rules, (Person(), Cpu(host)), Aids(hints=True, take_backs=True), 1, mode=mode)
    driver.app.navigation.open_local_table(LocalPort(Session(Save(setup, match)), True))
    driver.tick()


def before_moon_viewing() -> Match:
    """Seat 0's full moon will make it."""
    return staged(
        Rules(),
        hand="8-1 2-3 4-3 5-3 6-3 7-3 10-3 11-3",
        other_hand="2-1 4-1 5-1 6-1 7-1 10-1 11-1 12-1",
        field="8-3 9-3 1-3 1-4 3-3 3-4 12-3 2-2",
        stock="9-1",
    )


def call_koikoi(driver: Driver) -> None:
    driver.click("hand:8-1", "koikoi")
    driver.until(lambda: driver.table.stage.board.calls[0] and not driver.table.stage.effects)


def open_hosts_looks(driver: Driver) -> None:
    driver.click("settings", "page:looks")
    driver.hover(driver.control("back:red").box.centre)
    driver.post(pygame.MOUSEWHEEL, x=0, y=-30)
    driver.wait(0.5)


def tour_host_table(driver: Driver) -> Iterator[str]:
    driver.app.navigation.start_match(Rules(), "phoenix")
    driver.wait(0.9)
    yield "host-greeting"
    driver.app.settings.change(speed="instant")
    visit(driver, "frog", before_moon_viewing(), Mode.ORDINARY)
    driver.click("hand:8-1", "stop")
    driver.control("next")
    yield "host-round-over"
    visit(driver, "tanuki", before_moon_viewing())
    yield "host-table"
    call_koikoi(driver)
    yield "host-remark"


def tour_host_looks(driver: Driver) -> Iterator[str]:
    years.file(driver, *years.won_months(4))
    driver.app.settings.change(table="fox", back="warbler")
    open_hosts_looks(driver)
    yield "host-looks"
