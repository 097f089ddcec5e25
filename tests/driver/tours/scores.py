"""The score sheet, in a match and as its result."""

from collections.abc import Iterator

from game.engine import Rules

from ..driver import Driver
from ..positions import found


def open_result(driver: Driver) -> None:
    driver.click("next", "skip")
    driver.control("close")


def tour_scores(driver: Driver) -> Iterator[str]:
    driver.sit_at(found(lambda match: match.round == 4 and match.view(0).legal, Rules(rounds=6)))
    driver.click("scores")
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
