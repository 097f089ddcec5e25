import random

import pygame
import pytest

from game import locale
from game.engine import Rules
from game.engine.declaration import Group
from game.engine.rules import HOUSE_RULES, PRESETS
from game.engine.scoring import scorer
from game.locale import LANGUAGES
from game.store.settings import Settings
from game.ui.common.rules_page import worked_stop
from game.ui.core.geometry import Box
from game.ui.core.layout import Column
from game.ui.scenes.guide import PAGES, Guide, tips
from game.ui.scenes.guide.yaku import notes
from game.ui.text import words
from tests.driver.tours.guide import UNUSUAL
from tests.support import translations

NO_YAKU = Rules(**{key: 0 for key, rule in HOUSE_RULES.items() if rule.group is Group.YAKU})


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_from_top_to_bottom_under_any_rules(driver, language):
    """A tour sees only what is in the scroll's window."""
    rng, app = random.Random(1), driver.app
    for size, rules in (
        (100, NO_YAKU),
        (125, Rules(minimum_to_stop=99)),
        (100, Rules.random(rng)),
        (150, UNUSUAL),
    ):
        app.settings.change(language=language, text_size=size)
        driver.tick()
        for _title, draw in PAGES.values():
            draw(app.canvas, Column(Box(0, 0, 1156, 0)), scorer(rules, rng.randint(1, 12)), app.settings)
        assert not app.canvas.cut_short


def test_the_keyboard_walks_down_the_cards_that_are_out_of_sight(driver):
    driver.app.settings.change(text_size=150)
    driver.app.navigation.open_guide(scorer(Rules()), "cards")
    driver.tick()
    for key in (pygame.K_TAB, pygame.K_TAB, *[pygame.K_DOWN] * 5):
        driver.press(key)
        driver.tick()
    assert driver.app.controls.focus == "card:11-1"


def test_f1_opens_it_once_over_a_match_and_disturbs_nothing(quick_driver):
    driver = quick_driver
    driver.click("options", "preset:arena", "play")
    driver.until(driver.moves)
    moves, record = driver.moves(), driver.table.flow.port.record
    driver.press(pygame.K_F1)
    driver.press(pygame.K_F1)
    assert isinstance(driver.app.stack.top, Guide)
    driver.press(pygame.K_ESCAPE)
    assert (driver.moves(), driver.table.flow.port.record) == (moves, record)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_has_the_five_basic_tips(preset):
    assert all(tip(scorer(PRESETS[preset]), Settings()) for tip in tips.TIPS[:5])


@pytest.mark.parametrize(
    ("tip", "rules"),
    [
        (tips.brights_first, NO_YAKU),
        (tips.brights_first, Rules(birds=20)),
        (tips.hold_the_third, Rules(red_ribbons=0, blue_ribbons=0)),
        (tips.call_early, Rules(minimum_to_stop=7)),
        (tips.mind_the_cup, Rules(flower_viewing=0, moon_viewing=0)),
        (tips.mind_the_cup, Rules(viewing_alone=False)),
        (tips.mind_the_weather, Rules()),
        (tips.mind_the_weather, NO_YAKU.replace(rain_spoils_viewing=True)),
        (tips.reach_the_double, Rules()),
        (tips.reach_the_double, Rules(double_from=5, minimum_to_stop=5)),
    ],
)
def test_no_tip_is_given_where_it_is_untrue(tip, rules):
    assert tip(scorer(rules), Settings()) is None


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        (Rules(), (6 + 3) * 3),
        (Rules.preset("classic"), (5 + 3) * 2 * 2),
        (Rules.preset("arena", bright_multiplier=True), (5 + 3 + 1) * 2),
        (Rules(yaku_stack="best"), 6 * 3),
    ],
)
def test_the_worked_payout(rules, points):
    assert worked_stop(scorer(rules)).payout.points == points


def test_the_worked_payout_pictures_exactly_the_yaku_that_it_counts():
    rng = random.Random(2)
    for rules in (NO_YAKU, *(Rules.random(rng) for _ in range(300))):
        worked = worked_stop(scorer(rules, rng.randint(1, 12)))
        assert set(worked.heaps) == set(worked.yaku), rules


def test_a_yaku_is_noted_with_what_changes_it():
    assert notes(scorer(Rules()), "moon_viewing") == []
    assert notes(scorer(Rules(fog_spoils_viewing=True)), "moon_viewing") == [
        "Spoiled if you hold the phoenix."
    ]
    assert notes(scorer(Rules()), "chaff") and not notes(scorer(Rules(sake_cup="animal")), "chaff")


def test_a_full_name_is_used_where_the_catalogue_has_one(monkeypatch):
    catalogue = {("full name", "Five Brights"): "고코 (오광)", (None, "Chaff"): "피"}
    monkeypatch.setattr(locale, "_catalogue", lambda language: translations(catalogue))
    assert [words.yaku_in_full(key, Settings()) for key in ("five_brights", "chaff")] == ["고코 (오광)", "피"]
