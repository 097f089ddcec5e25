"""The score sheet, in a match and as its result."""

import time
from collections.abc import Iterator

from game.engine import Rules

from ..driver import Driver
from ..positions import found


def until_painted(driver: Driver) -> None:
    """The pictures are read by the clock."""
    driver.control("close")
    while driver.app.stack.top.busy:
        time.sleep(0.01)
    driver.tick()


def open_result(driver: Driver) -> None:
    driver.click("next", "skip")
    until_painted(driver)


def tour_scores(driver: Driver) -> Iterator[str]:
    driver.sit_at(found(lambda match: match.round == 4 and match.view(0).legal, Rules(rounds=6)))
    driver.click("scores")
    until_painted(driver)
    yield "scores-so-far"
    harsh = Rules(rounds=6, payment="transfer", start_score=30, shutout_penalty=20)
    for view, match in {
        "result-won": found(lambda m: m.result.winner == 0 and all(m.result.scores), Rules()),
        "result-year": found(lambda m: m.result.winner == 0, Rules(rounds=12)),
        "result-lost": found(lambda m: m.result.winner == 1 and m.result.scores[0] < 0, harsh),
    }.items():
        driver.sit_at(match)
        open_result(driver)
        yield view
