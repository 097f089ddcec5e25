"""The guide's pages, under a preset and under rules that change everything."""

from collections.abc import Iterator

import pygame

from game.engine import Rules
from game.engine.scoring import scorer
from game.ui.scenes.guide import PAGES

from ..driver import Driver

UNUSUAL = Rules.preset(
    "arena",
    rounds=12,
    target_score=60,
    month_cards=4,
    birds=5,
    hand_pairs="score",
    sets_grow=True,
    rain_spoils_viewing=True,
    fog_spoils_viewing=True,
    viewing_alone=False,
    minimum_to_stop=2,
    double_from=7,
    double_against_koikoi=True,
    bright_multiplier=True,
    bright_multiplier_from=0,
    five_brights=0,
    rainy_three_brights=3,
    both_viewings=5,
    any_month=4,
    six_ribbons=6,
    seven_ribbons=10,
    field_four="dealer",
    sake_cup="either",
    sets_grow_stacks=True,
    koikoi_limit=1,
    koikoi_limit_shared=True,
    exhausted_after_koikoi="caller_loses",
)


def _pages(driver: Driver, name: str) -> Iterator[str]:
    for page in PAGES:
        driver.click(f"page:{page}")
        yield f"{name}-{page}"
        if driver.keys("page:bar"):
            driver.post(pygame.MOUSEWHEEL, y=-100)
            driver.tick()
            yield f"{name}-{page}-end"


def tour_guide(driver: Driver) -> Iterator[str]:
    driver.click("lessons", "guide")
    yield from _pages(driver, "guide")
    driver.press(pygame.K_ESCAPE)
    driver.app.navigation.open_guide(scorer(UNUSUAL, 3), "play")
    yield from _pages(driver, "guide-unusual")
