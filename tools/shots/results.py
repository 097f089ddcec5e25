"""Continue, the results and the notice of an error."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from game.engine import Rules
from game.play.seats import PERSON, REMOTE
from game.play.session import Sitting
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
    saves = past_matches(56, different=24)
    saves[-2] = replace(saves[-2], sitting=Sitting((PERSON, PERSON)))
    saves[-3] = replace(saves[-3], sitting=Sitting((REMOTE, PERSON)))
    saves[-4] = replace(saves[-4], sitting=Sitting((PERSON, "easy"), None, True, {"hint", "take_back"}))
    driver.app.keeper.results(lambda archive: archive.file(*saves))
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
