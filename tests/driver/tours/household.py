"""The players of a household."""

from collections.abc import Iterator

import pygame

from ..driver import Driver


def add_player(driver: Driver, name: str) -> None:
    driver.click("newcomer")
    driver.type(name)
    driver.press(pygame.K_RETURN)


def tour_household(driver: Driver) -> Iterator[str]:
    driver.click("settings", "page:general")
    yield "household-settings"
    driver.click("household")
    yield "household-alone"
    for name in ("Mei", "ハルおばあちゃん", "민준"):
        add_player(driver, name)
    yield "household"
    driver.click("remove:3")
    yield "household-remove"
    driver.click("keep", "choose:2")
    yield "household-title"
