"""Continue, the results and the notice of an error."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from game.engine import Rules
from game.play.journal import HINT, TAKE_BACK
from game.play.players import Cpu, Person, Remote
from game.ui.scenes.error_screen import ErrorScreen

from ..driver import Driver
from ..past_matches import past_matches, played_by
from ..positions import found


def tour_continue(driver: Driver) -> Iterator[str]:
    app = driver.app
    driver.sit_at(found(lambda match: match.round == 2, Rules()))
    app.stack.pop_to()
    yield "title-continue"
    driver.click("play")
    yield "abandon"
    driver.press(pygame.K_ESCAPE)
    app.stack.push(
        ErrorScreen(
            app.stack, Path("~/.local/share/koikoi/logs/koikoi-error-20260101-120000-4242.log"), saved=True
        )
    )
    yield "mishap"


def tour_results(driver: Driver) -> Iterator[str]:
    driver.click("results")
    yield "results-empty"
    driver.press(pygame.K_ESCAPE)
    saves = past_matches(56, different=24)
    saves[-2] = played_by(saves[-2], Person(), Person())
    saves[-3] = played_by(saves[-3], Remote(), Person())
    saves[-4] = replace(
        played_by(saves[-4], Person(), Cpu("easy"), True), aids_used=frozenset({HINT, TAKE_BACK})
    )
    driver.app.matches.results(lambda archive: archive.file(*saves))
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
