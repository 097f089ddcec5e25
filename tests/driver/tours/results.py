"""The unfinished matches, the results and the notice of an error."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.cpu import HOSTS
from game.engine import Rules
from game.play.journal import HINT, TAKE_BACK, Cause, Ending, Save
from game.play.players import Cpu, Person, Player, Remote
from game.play.setup import Aids, MatchSetup, Mode
from game.store.match_store import MatchStore
from game.ui.scenes.error_screen import ErrorScreen

from ..driver import Driver
from ..full_disk import full_disk
from ..past_matches import past_matches, played_by, with_ratings
from ..positions import found


def tour_continue(driver: Driver) -> Iterator[str]:
    app = driver.app
    driver.sit_at(found(lambda match: match.round == 2, Rules()))
    app.stack.pop_to()
    yield "title-continue"
    app.stack.push(
        ErrorScreen(
            app.stack, Path("~/.local/share/koikoi/logs/koikoi-error-20260101-120000-4242.log"), saved=True
        )
    )
    yield "mishap"


def _under_way(number: int, rules: Rules, other: Player, days_ago: int, **setup: Any) -> Save:
    match = found(lambda match: match.round == number, rules)
    players = Person("Aki" if isinstance(other, Person) else ""), other
    match.players = players[0].name, other.name
    played = int(time.time()) - days_ago * 86_400
    return Save(MatchSetup(rules, players, **setup), match, id=f"m{days_ago}", time=played)


def tour_unfinished(driver: Driver) -> Iterator[str]:
    store = driver.app.matches
    for save in (
        _under_way(8, Rules(rounds=12), Cpu("master"), 0),
        _under_way(3, Rules(rounds=6, birds=5), Person("Ren"), 1, rule_set="Grandmother's table"),
        _under_way(1, Rules(), Cpu("easy"), 9, aids=Aids(True, True)),
        _under_way(2, Rules(), Cpu("normal"), 4, mode=Mode.STUDY),
    ):
        store.take_in(save)
    with closing(MatchStore(print)) as other_window:
        other_window.write(_under_way(2, Rules.preset("classic"), Cpu("hard"), 3))
        driver.app.stack.top.enter()
        driver.click("unfinished")
        yield "unfinished"
        driver.click("give_up:m0")
        yield "unfinished-give-up"


def tour_unsaved(driver: Driver) -> Iterator[str]:
    with full_disk():
        driver.app.matches.write(past_matches(1)[0])
        driver.sit_at(found(lambda match: match.round == 2, Rules()))
        driver.quit()
        driver.app.notices.waiting.clear()
        driver.click("retry")
        yield "unsaved"


def tour_study(driver: Driver) -> Iterator[str]:
    driver.app.navigation.open_review(past_matches(1)[0].match.record)
    driver.click("play_on")
    driver.click("menu")
    yield "study-menu"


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
    left = replace(played_by(saves[7], Person(), Remote("Ren")), early_ending=Ending(Cause.LEFT, 1))
    saves[-5] = replace(left, setup=replace(left.setup, rule_set="Grandmother's table"))
    saves[-6] = replace(saves[-6], setup=replace(saves[-6].setup, mode=Mode.STUDY))
    saves[-7] = replace(saves[-7], setup=replace(saves[-7].setup, mode=Mode.TAKEN_OVER))
    saves[8:20] = (
        played_by(save, Person(), Cpu(host)) for save, host in zip(saves[8:20], HOSTS, strict=True)
    )
    driver.app.matches.results(lambda archive: archive.file(*with_ratings(saves)))
    driver.click("results")
    driver.click("opponent:normal")
    yield "results"
    driver.app.stack.top._scroll.offset = 400
    driver.tick()
    yield "results-hosts"
    driver.click("rules:house")
    driver.click("unaided:True")
    yield "results-few"
    driver.click("rules:all")
    driver.click("unaided:False")
    for page in ("accuracy", "album", "studies", "history"):
        driver.click(f"page:{page}")
        yield f"results-{page}"
    driver.click("clear")
    yield "results-clear"
