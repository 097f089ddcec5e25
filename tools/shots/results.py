"""Continue, the results and the notice of an error."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from game.engine import Rules
from game.ui.scenes.mishap import Mishap

from ..driver import Driver
from ..past_matches import past_matches
from ..positions import found, sit_at


def tour_continue(driver: Driver) -> Iterator[str]:
    app = driver.app
    sit_at(driver, found(lambda match: match.round == 2, Rules()))
    app.unwind()
    yield "title-continue"
    driver.click("play")
    yield "abandon"
    driver.press(pygame.K_ESCAPE)
    app.push(
        Mishap(app, Path("~/.local/share/koikoi/logs/koikoi-error-20260101-120000-4242.log"), saved=True)
    )
    yield "mishap"


def tour_results(driver: Driver) -> Iterator[str]:
    driver.click("results")
    yield "results-empty"
    driver.press(pygame.K_ESCAPE)
    driver.app.keeper.results(lambda archive: archive.file(*past_matches(56, different=24)))
    driver.click("results")
    yield "results"
    driver.click("rules:house")
    driver.click("unaided:True")
    yield "results-few"
    driver.click("rules:all")
    driver.click("unaided:False")
    for page in ("album", "history"):
        driver.click(f"page:{page}")
        yield f"results-{page}"
    driver.click("clear")
    yield "results-clear"
