"""The title screen and a match against the CPU."""

import random
from collections.abc import Iterator

import pygame

from game.engine import Match, Phase, Rules
from game.engine.cards import pick_options
from game.engine.events import YakuMade

from ..driver import Driver
from ..positions import found, fullest_field, staged
from .scores import open_result


def tour_opening(driver: Driver) -> Iterator[str]:
    yield "title"
    driver.click("options")
    yield "options"
    driver.click("preset:classic")
    driver.click("play")
    driver.wait(0.6)
    yield "cut"
    driver.click("seen")
    driver.wait(1)
    yield "month"
    driver.wait(2.1)
    yield "deal"
    driver.play_until(
        lambda: driver.keys("hand:") and all(driver.table.stage.board.captured), random.Random(1)
    )
    for sheet in ("yaku", "scores", "menu"):
        driver.click(sheet)
        yield sheet
        driver.press(pygame.K_ESCAPE)
    driver.click("menu")
    driver.click("leave")
    yield "title-continue"


def _two_matches(match: Match) -> list[str]:
    view = match.view(0)
    return [
        card
        for card in view.hand
        if view.phase is Phase.PLAY and view.legal and pick_options(card, view.field)
    ]


def tour_play(driver: Driver) -> Iterator[str]:
    match = found(lambda m: m.round == 2 and len(m.view(0).captured[0]) >= 10 and _two_matches(m), Rules())
    driver.sit_at(match)
    driver.hover(driver.control(driver.keys("hand:")[-1]).box.centre)
    driver.wait(0.3)
    yield "table"
    driver.click(f"hand:{_two_matches(match)[0]}")
    driver.wait(0.3)
    yield "two-matches"
    driver.click(driver.keys("field:")[0])
    driver.wait(0.45)
    yield "slap"
    driver.app.settings.change(table="tatami", back="black")
    driver.sit_at(fullest_field())
    yield "full-field"


def tour_choice(driver: Driver) -> Iterator[str]:
    def rich(match: Match) -> bool:
        view = match.view(0)
        return "stop" in view.legal and len(view.captured[0]) >= 28 and len(view.yaku(0)) >= 5

    driver.app.settings.change(table="lacquer", back="indigo")
    driver.sit_at(found(rich, Rules(double_from=7), daring=True))
    driver.control("stop")
    yield "choice-full-captures"
    driver.click("stop")
    driver.control("next")
    driver.wait(1)
    yield "summary"


def one_from_five_brights() -> Match:
    return staged(
        Rules(),
        hand="1-1 3-1 8-1 2-3 4-3 5-3 6-3 7-3",
        other_hand="2-4 4-4 5-4 6-4 7-4 9-3 10-3 10-4",
        field="1-3 3-3 8-3 11-2 12-2 9-4 2-2 4-2",
        stock="11-1 5-1 12-1 6-1 7-1",
        moves="1-1 2-4 3-1 koikoi 4-4",
    )


def tour_yaku(driver: Driver) -> Iterator[str]:
    driver.sit_at(one_from_five_brights())
    driver.click("hand:8-1")
    driver.until(lambda: driver.table.stage.board.yaku(0))
    driver.until(lambda: isinstance(driver.table.stage.acted, YakuMade))
    driver.wait(1.8)
    yield "five-brights"
    driver.click("koikoi")
    driver.wait(0.6)
    yield "call"
    driver.sit_at(short_of_a_stop())
    driver.click("hand:8-1")
    driver.until(lambda: isinstance(driver.table.stage.acted, YakuMade))
    driver.wait(0.6)
    yield "short-of-a-stop"


def short_of_a_stop() -> Match:
    """Seat 0's full moon will make Moon Viewing, which is less than these rules ask for a stop."""
    return staged(
        Rules(minimum_to_stop=7),
        hand="8-1 2-3 4-3 5-3 6-3 7-3 10-3 11-3",
        other_hand="2-1 4-1 5-1 6-1 7-1 10-1 11-1 12-1",
        field="8-3 9-3 1-3 1-4 3-3 3-4 12-3 2-2",
        stock="9-1",
    )


def called_in_vain() -> Match:
    """Seat 0 called, and the hands ran out."""
    return found(
        lambda m: m.phase is Phase.DEAL and m.result.rounds[-1].end == "exhausted" and m.view(0).koikoi[0],
        Rules(),
    )


def tour_endings(driver: Driver) -> Iterator[str]:
    def last_round_ended(end: str) -> Match:
        return found(
            lambda m: m.phase is Phase.DEAL and m.result.rounds[-1].end == end, Rules.preset("classic")
        )

    for end in ("dealt", "exhausted"):
        driver.sit_at(last_round_ended(end))
        driver.wait(1)
        yield end
    driver.sit_at(called_in_vain())
    driver.wait(1)
    yield "called-in-vain"
    hands = "1-1 1-2 1-3 1-4 3-1 4-1 5-1 6-1", "2-1 2-2 2-3 2-4 7-1 8-1 9-1 10-1"
    driver.sit_at(staged(Rules.preset("classic"), *hands, field="3-3 4-3 5-3 6-3 7-3 8-3 9-3 10-3"))
    yield "both-dealt"
    driver.sit_at(found(lambda m: m.finished and m.result.winner is None, Rules()))
    open_result(driver)
    yield "tie"
    driver.sit_at(found(lambda m: m.result.winner == 0, Rules.preset("traditional")))
    open_result(driver)
    yield "match-result"
    driver.click("close")
    yield "match-over"
