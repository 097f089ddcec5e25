"""The year, the rank and today's deal."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from game.engine import Match
from game.play import daily
from game.play.journal import Save
from game.play.local_port import open_port

from ..driver import Driver
from ..years import file, month_match, rated, wait_for, won_months

TODAY = date(2026, 8, 19)


def _still(driver: Driver) -> None:
    wait_for(driver, lambda: not (driver.app.stack.top.busy or driver.app.stack.top.loading))


def end_of(driver: Driver, save: Save) -> None:
    """Files the match, and goes on from its last summary."""
    driver.app.settings.change(speed="instant")
    file(driver, save)
    driver.app.navigation.open_local_table(open_port(save))
    driver.click("next")
    driver.control("close")


def tour_year(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(reduced_motion=True)
    driver.click("year")
    _still(driver)
    yield "year-new"
    file(driver, *won_months(6), rated(month_match("boar", False), 80))
    driver.click("month:7")
    _still(driver)
    yield "year"
    driver.click("rank")
    _still(driver)
    yield "rank"
    driver.click("close", "month:10")
    _still(driver)
    yield "year-closed"
    driver.click("close")
    yield "title-year"
    driver.click("lessons")
    yield "learn"
    driver.click("close")
    driver.click("options", "host:fox")
    _still(driver)
    yield "options-hosts"


def tour_month_result(driver: Driver) -> Iterator[str]:
    file(driver, rated(month_match("crane", False), 60))
    for view, won in (("month-lost", False), ("month-won", True)):
        end_of(driver, rated(month_match("crane", won), 81))
        _still(driver)
        yield view


def tour_ending(driver: Driver) -> Iterator[str]:
    file(driver, *won_months(12))
    driver.click("year")
    _still(driver)
    yield "year-complete"
    driver.click("ending")
    wait_for(driver, lambda: not driver.app.stack.top.loading)
    driver.app.stack.top.update(1)
    yield "ending-farewell"
    driver.click("skip")
    driver.app.stack.top.update(10)
    _still(driver)
    yield "ending"


def played_day(day: date, level: str = "normal") -> Save:
    return rated(replace(daily.new_match(day), match=Match.from_record(daily.played_by(level, day))), 74)


def tour_daily(driver: Driver) -> Iterator[str]:
    driver.app.navigation.today = lambda: TODAY
    file(driver, *(played_day(TODAY - timedelta(ago)) for ago in (9, 4, 2, 1)))
    driver.click("daily")
    _still(driver)
    yield "daily"
    driver.app.stack.top.yardstick[TODAY - timedelta(1)] = played_day(TODAY - timedelta(1), "hard").match
    driver.click("day:18")
    yield "daily-result"
