"""The tutorial, and the review of a match."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from game import cpu
from game.cpu.review import Review, review
from game.engine import DECK, Match, Record, Rules
from game.play.lessons import FAREWELL
from game.ui.table.overlays.replay import ReplayOverlay
from game.ui.table.overlays.tutorial import TutorialOverlay

from ..driver import Driver


def follow_tutorial(driver: Driver) -> Iterator[TutorialOverlay]:
    """Does as it is told, from any step to the last, and yields before each click on the table."""
    table, tutorial = driver.table, driver.overlay(TutorialOverlay)
    while True:
        driver.until(
            lambda: (
                tutorial.step is FAREWELL
                or tutorial.target
                or driver.keys(tutorial.button or "onward")
                or (tutorial.step.free and driver.moves())
                or driver.app.stack.top is not table
            )
        )
        if driver.app.stack.top is not table:
            driver.click("next")
            continue
        driver.wait(0.4)
        yield tutorial
        if tutorial.step is FAREWELL:
            return
        if tutorial.step.free:
            advised = [key for key in driver.keys("hand:") if key[5:] in tutorial.step.pictures.split()]
            if offered := driver.keys("field:", "stop") or advised or driver.moves():
                driver.click(offered[0])
            continue
        key = tutorial.target or tutorial.button or "onward"
        if offered := driver.keys(f"hand:{key}", f"field:{key}", key):
            driver.click(offered[0])


def tour_tutorial(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    yield "tutorial-offer"
    driver.click("learn")
    for number, tutorial in enumerate(follow_tutorial(driver), 1):
        yield f"tutorial-{number:02}"
        if tutorial.step.free and len(driver.keys("hand:")) == 7:
            driver.click("tracker")
            driver.wait(0.4)
            yield f"tutorial-{number:02}-tracker"
            driver.click("tracker")


@cache
def sample_record(rounds: int = 3) -> Record:
    """A careless player against `hard`."""
    rng, match = random.Random(5), Match(Rules(rounds=rounds), players=("", "hard"))
    while not match.finished:
        if (seat := match.to_move) is None:
            match.deal(rng=rng)
        else:
            match.play(cpu.choose(("easy", "hard")[seat], match.view(seat), rng))
    return match.record


_review = cache(review)


def view_record(driver: Driver, record: Record, round: int | None = None) -> ReplayOverlay:
    """With no grading under way, so that what is shown does not depend on the clock."""
    driver.app.navigation.open_review(record, round=round)
    replay = driver.overlay(ReplayOverlay)
    replay.grader.close()
    driver.tick()
    return replay


def grade(driver: Driver, replay: ReplayOverlay) -> Review:
    replay.grader.review = graded = _review(replay.timeline.record)
    driver.tick()
    return graded


def tour_review(driver: Driver) -> Iterator[str]:
    replay = view_record(driver, sample_record())
    yield "review-grading"
    graded = grade(driver, replay)
    yield "review-summary"
    replay._scrolls["match"].offset = 9999
    yield "review-account"
    # Early in a round, while the hands are full enough to make a picture.
    early = [each for each in graded.decisions if each.move in DECK and each.index < 8]
    slip = max(early, key=lambda each: each.loss)
    replay.seek(replay.timeline.find(slip.round, slip.index))
    yield "review-mistake"
    choice = max((each for each in graded.decisions if each.move not in DECK), key=lambda each: each.loss)
    replay.seek(replay.timeline.find(choice.round, choice.index))
    driver.click("hands")
    yield "review-choice"
    replay.seek(replay.timeline.last)
    yield "review-end"
    for name, handicap in ("far-behind", -40), ("decided", -99):
        record = sample_record().until(1, 4)
        rules = record.rules.replace(
            handicap=handicap, rounds=1, koikoi_scoring="multiply" if handicap > -99 else "none"
        )
        replay = view_record(driver, replace(record, rules=rules))
        worst = max(grade(driver, replay).decisions, key=lambda each: each.error)
        replay.seek(replay.timeline.find(worst.round, worst.index))
        yield f"review-{name}"
    grade(driver, view_record(driver, sample_record(), round=2))
    yield "review-round"
    view_record(driver, Record(Rules(), ("A", "B"), 0))
    yield "review-empty"
