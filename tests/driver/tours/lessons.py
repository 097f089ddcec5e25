"""The tutorial."""

from collections.abc import Iterator

from game.play.lessons import FAREWELL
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
