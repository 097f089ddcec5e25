"""The aids at the table."""

import time
from collections.abc import Iterator

from game.engine import Card, Match, Phase, Rules
from game.play.board import Board
from game.play.tracker import discard_threat
from game.ui.table.overlays.coach.coach import Coach

from ..driver import PRACTICE, Driver
from ..positions import found
from ..thinking import thinking_here

_PATIENCE = 60


def risky_discards(match: Match) -> list[Card]:
    view = match.view(0)
    if not view.legal or view.phase is not Phase.PLAY:
        return []
    board = Board(match.rules, match.events(0))
    return [card for card in view.hand if (risk := discard_threat(board, 0, card)) and not risk.second]


def ask_for_hint(driver: Driver) -> None:
    """The answer comes from another process, in real time."""
    driver.tick()
    driver.click("hint")
    hints, deadline = driver.overlay(Coach).hints, time.monotonic() + _PATIENCE
    while not hints.advice:
        if not hints.asked or time.monotonic() > deadline:
            raise TimeoutError("no hint came")
        time.sleep(0.02)
        driver.tick()


def tour_tracker(driver: Driver) -> Iterator[str]:
    match = found(
        lambda m: len(m.view(0).hand) == 4 and m.view(0).yaku(0) and risky_discards(m), Rules(), True
    )
    driver.sit_at(match)
    driver.click("tracker")
    driver.wait(0.4)
    yield "tracker"
    driver.hover(driver.control(f"hand:{risky_discards(match)[0]}").box.centre)
    driver.wait(0.6)
    yield "tip-and-warning"
    driver.click("side:other")
    driver.wait(0.6)
    yield "tracker-theirs"
    driver.click("side:log")
    yield "log"
    driver.app.settings.change(
        tracker=False, move_log=False, hints=False, card_tips=False, threat_marks=False
    )
    driver.wait(0.4)
    yield "no-aids"


def tour_hints(driver: Driver) -> Iterator[str]:
    with thinking_here():
        match = found(lambda m: len(m.view(0).legal_cards) == 6, Rules.preset("classic"))
        driver.sit_at(match, aids=PRACTICE)
        ask_for_hint(driver)
        driver.wait(0.4)
        yield "hint"
        match = found(
            lambda m: "stop" in m.view(0).legal and len(m.view(0).hand) == 3, Rules.preset("classic")
        )
        driver.sit_at(match, aids=PRACTICE)
        ask_for_hint(driver)
        driver.wait(0.8)
        yield "hint-stop-or-call"
        driver.click("deep")
        driver.wait(4 * driver.step)
        yield "hint-deep"
    driver.click("stop")
    driver.control("next")
    yield "summary-practice"
