"""The review of a match."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import pygame

from game import cpu
from game.cpu.contrast import contrast
from game.cpu.deep import deep_analysis
from game.cpu.review import Decision, Review, check, quick_review
from game.engine import DECK, Match, Record, Rules
from game.ui.table.overlays.replay import ReplayOverlay

from ..driver import Driver
from ..thinking import thinking_here


@cache
def sample_record(rounds: int = 3) -> Record:
    """A careless player against `hard`."""
    rng, match = random.Random(1), Match(Rules(rounds=rounds), players=("", "hard"))
    while not match.finished:
        if (seat := match.to_move) is None:
            match.deal(rng=rng)
        else:
            careless = seat == 0 and rng.random() < 0.3
            view = match.view(seat)
            match.play(rng.choice(view.legal) if careless else cpu.choose(("easy", "hard")[seat], view, rng))
    return match.record


def view_record(driver: Driver, record: Record, round: int | None = None) -> ReplayOverlay:
    driver.app.navigation.open_review(record, round=round)
    driver.tick()
    return driver.overlay(ReplayOverlay)


def grade(driver: Driver, replay: ReplayOverlay) -> Review:
    """Within `thinking_here`."""
    driver.until(lambda: replay.grading.checked)
    driver.tick()
    assert replay.grading.review
    return replay.grading.review


def go_to(driver: Driver, replay: ReplayOverlay, decision: Decision) -> None:
    replay.seek(replay.timeline.find(decision.round, decision.index))
    driver.wait(4 * driver.step)


def tour_review(driver: Driver) -> Iterator[str]:
    with thinking_here() as held:
        held |= {quick_review, check}
        replay = view_record(driver, sample_record())
        yield "review-grading"
        held.remove(quick_review)
        driver.until(lambda: replay.grading.review)
        yield "review-checking"
        held.clear()
        own = [each for each in grade(driver, replay).decisions if each.seat == 0]
        yield "review-summary"
        replay._scrolls["match"].offset = 9999
        yield "review-account"
        # Early in a round, while the hands are full enough to make a picture.
        go_to(driver, replay, max((e for e in own if e.move in DECK and e.index < 8), key=lambda e: e.loss))
        yield "review-mistake"
        driver.hover(driver.control(driver.keys("card:")[-1]).box.centre)
        driver.wait(4 * driver.step)
        yield "review-pointing"
        driver.click("tracker")
        yield "review-moves"
        driver.click("side:own")
        driver.tick()
        yield "review-tracker"
        driver.click("tracker")
        go_to(
            driver, replay, max((e for e in own if e.move in DECK and 7 < e.index < 11), key=lambda e: e.loss)
        )
        held.add(deep_analysis)
        driver.press(pygame.K_d)
        yield "review-deep-begun"
        held.clear()
        driver.wait(4 * driver.step)
        yield "review-deep"
        choices = (each for each in grade(driver, replay).decisions if each.move not in DECK)
        go_to(driver, replay, max(choices, key=lambda each: each.loss))
        driver.click("hands")
        yield "review-choice"
        replay.seek(replay.timeline.last)
        yield "review-end"
        grade(driver, view_record(driver, sample_record(), round=2))
        yield "review-round"
        held.add(contrast)
        yield from _odd_records(driver)


def _odd_records(driver: Driver) -> Iterator[str]:
    for name, handicap in ("far-behind", -40), ("decided", -99):
        record = sample_record().until(1, 4)
        rules = record.rules.replace(
            handicap=handicap, rounds=1, koikoi_scoring="multiply" if handicap > -99 else "none"
        )
        replay = view_record(driver, replace(record, rules=rules))
        go_to(driver, replay, max(grade(driver, replay).decisions, key=lambda each: each.error))
        yield f"review-{name}"
    view_record(driver, Record(Rules(), ("A", "B"), 0))
    yield "review-empty"
