"""The score sheet, in a match and as its result."""

import time
from collections.abc import Iterator

from game.engine import Rules

from ..driver import Driver
from ..positions import found


def until_painted(driver: Driver) -> None:
    """The pictures are read by the clock."""
    driver.control("close")
    driver.until(lambda: not driver.app.stack.top.busy or time.sleep(0.01))
    driver.tick()


def open_result(driver: Driver) -> None:
    driver.click("next", "seen")
    until_painted(driver)


def tour_scores(driver: Driver) -> Iterator[str]:
    driver.sit_at(found(lambda match: match.round == 4 and match.view(0).legal, Rules(rounds=6)))
    driver.click("scores")
    until_painted(driver)
    yield "scores-so-far"
    harsh = Rules(rounds=6, payment="transfer", start_score=30, shutout_penalty=20)
    for view, rules, wanted in (
        ("result-won", Rules(), lambda result: result.winner == 0 and all(result.scores)),
        ("result-year", Rules(rounds=12), lambda result: result.winner == 0),
        ("result-lost", harsh, lambda result: result.winner == 1 and result.scores[0] < 0),
    ):
        driver.sit_at(found(lambda match, wanted=wanted: match.finished and wanted(match.result), rules))
        open_result(driver)
        yield view
