"""The settings, the chooser of files, and a player's own deck and table."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.engine import DECK
from game.store.folders import data_folder
from game.ui.assets.deck import SPRITES
from game.ui.scenes.settings import PAGES
from game.ui.scenes.settings.deck_preview import DeckPreview

from ..driver import Driver


def tour_settings(driver: Driver) -> Iterator[str]:
    driver.click("settings")
    for page in PAGES:
        driver.click(f"page:{page}")
        yield f"settings-{page}"


def drop(driver: Driver, path: Path) -> None:
    """On the window; if it is a deck, waits until that is read."""
    driver.post(pygame.DROPFILE, file=str(path))
    driver.tick()
    if isinstance(driver.app.stack.top, DeckPreview):
        driver.app.stack.top.own.wait()
        driver.tick()


def tour_own_deck(driver: Driver) -> Iterator[str]:
    folder = data_folder() / "My cards"
    folder.mkdir()
    for card in DECK[:-2]:
        shutil.copy(SPRITES / f"{card}.png", folder / f"{card.number}.png")
    (folder / "46.png").write_text("broken")
    shutil.copy(SPRITES / "back-indigo.png", folder / "back.png")
    drop(driver, folder)
    yield "deck-preview"
    driver.click("korean")
    driver.hover(driver.control("place:40").box.centre)
    yield "deck-preview-close-up"
    driver.click("use")
    driver.click("settings")
    driver.click("page:looks")
    yield "settings-own-deck"
    driver.click("table:own")
    driver.click("path")
    driver.press(pygame.K_BACKSPACE, pygame.KMOD_CTRL)
    driver.type(str(SPRITES.parent.parent / "tables"))
    driver.press(pygame.K_RETURN)
    yield "file-picker"
