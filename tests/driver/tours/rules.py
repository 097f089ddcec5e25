"""The house-rule editor, and the player's own rules on the title screen."""

from collections.abc import Iterator

import pygame

from game.engine import Rules
from game.engine.declaration import Group
from game.store import rule_sets

from ..driver import Driver


def tour_rule_editor(driver: Driver) -> Iterator[str]:
    driver.click("options", "house_rules")
    yield "rules-first"
    driver.click("preset:classic")
    driver.click("rule:rounds")
    driver.type("100")
    yield "rules-out-of-range"
    driver.click("rule:rounds:next")
    driver.click("rule:bust")
    yield "rules-contradiction"
    driver.click("reset:bust")
    changes = {
        Group.DEAL: "rule:hand_pairs:redeal",
        Group.YAKU: "rule:four_brights:next",
        Group.COUNTING: "rule:sets_grow_stacks",
        Group.PAYOUT: "rule:koikoi_scoring:bonus",
    }
    for group, change in changes.items():
        driver.click(f"group:{group}")
        driver.click(change)
        yield f"rules-{group.name.lower()}"
    driver.click("search")
    driver.type("exhausted")
    driver.click("rule:exhausted_after_koikoi:previous")
    yield "rules-search"
    driver.click("search")
    driver.type(" mahjong")
    yield "rules-search-nothing"
    driver.click("search:clear")
    driver.press(pygame.K_ESCAPE)
    yield "rules-unsaved"
    driver.click("cancel")
    rule_sets.keep("Office", Rules.preset(birds=5))
    driver.until(lambda: driver.keys("set:"))
    driver.click("use")
    driver.type("Grandma")
    yield "rules-name"
    driver.click("save")
    yield "rules-title"
    driver.click("preset:quick")
    driver.click("rounds:12")
    yield "rules-title-year"
