"""The yaku album."""

import time
from collections.abc import Iterator

from ..driver import Driver
from ..past_matches import past_matches


def until_album_is_drawn(driver: Driver) -> None:
    """Its pictures are read by the clock."""
    driver.tick()
    while driver.app.stack.top.loading:
        time.sleep(0.002)
        driver.tick()


def tour_album(driver: Driver) -> Iterator[str]:
    driver.click("results", "page:album")
    yield "album-empty"
    driver.click("close")
    driver.app.matches.results(lambda archive: archive.file(*past_matches(12)))
    driver.click("results", "page:album")
    until_album_is_drawn(driver)
    yield "album"
