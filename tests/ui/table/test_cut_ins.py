from collections import Counter
from dataclasses import replace

import pygame
import pytest

from game.engine import Card, Match, Rules
from game.engine.cards import Kind, cards, of_kind
from game.engine.events import Called, RoundOver, YakuMade
from game.engine.yaku import YAKU
from game.locale import LANGUAGES
from game.play.board import Board
from game.play.session import Session
from game.ui.table.banner import Banner
from game.ui.table.cut_ins import announcements, pictures
from game.ui.table.cut_ins.layers import ShownCard
from game.ui.table.cut_ins.yaku_paintings import PAINTINGS
from tests.driver.positions import staged, their_moon_viewing
from tests.driver.tours.cut_ins import finale, show, yaku_announcement
from tests.driver.tours.table import one_from_five_brights, short_of_a_stop


@pytest.fixture
def stage(driver):
    driver.sit_at(short_of_a_stop())
    driver.wait(1)
    return driver.table.stage


def pixels(driver):
    return pygame.image.tobytes(driver.app.window.surface, "RGB")


def banners(driver):
    return [effect for effect in driver.table.stage.effects if isinstance(effect, Banner)]


def test_the_index_lists_the_pictures_and_they_are_small_enough():
    files = list(pictures.FOLDER.glob("*.webp"))
    listed = {name: pictures.Picture(name).frames for name in pictures.index()}
    assert Counter(path.name.partition(".")[0] for path in files) == listed
    assert sum(path.stat().st_size for path in files) < 12e6


def test_every_painting_has_its_pictures_and_its_lettering_within_the_budget(stage):
    stage.settings.speed = "instant"
    all_said = [yaku_announcement(stage, key, 5) for key in PAINTINGS]
    all_said += [announcements.month(stage, number) for number in range(1, 13)]
    all_said += [
        yaku_announcement(stage, kind.name.lower() + "s", 5, held=of_kind(kind))
        for kind in (Kind.ANIMAL, Kind.RIBBON)
    ]
    for said in all_said:
        assert f"name-{said.lettering}" in pictures.index()
        bytes_at_1080p = sum(each.area for each in set(Banner(said, stage.settings).pictures())) * 1.5**2 * 4
        assert bytes_at_1080p < 30e6, said.lettering


def test_every_caption_fits_in_every_language(driver, stage):
    """The longest: the other player's, with ten cards, and short of a stop."""
    widest = yaku_announcement(stage, "chaff", 1)
    for language in LANGUAGES:
        driver.app.settings.change(language=language)
        driver.tick()
        for key in YAKU:
            said = yaku_announcement(stage, key, 0, seat=1, least=30)
            show(driver, Banner(replace(widest, title=said.title, detail=said.detail), stage.settings))
            assert not driver.app.canvas.cut_short


def test_a_yaku_without_a_painting_shows_its_cards_and_its_name(driver, stage, monkeypatch):
    monkeypatch.setitem(YAKU, "new", replace(YAKU["sugawara"], key="new", japanese=("新役",)))
    monkeypatch.setattr(Board, "yaku_cards", lambda *_: YAKU["new"].cards)
    said = yaku_announcement(stage, "new", 120)
    assert {each.card for each in said.painting.layers if isinstance(each, ShownCard)} == set(
        YAKU["new"].cards
    )
    show(driver, Banner(said, stage.settings))
    named = pixels(driver)
    show(driver, Banner(replace(said, typeset=""), stage.settings))
    assert named != pixels(driver)


def test_a_painting_shows_only_the_figures_that_the_player_holds(stage):
    def figures(*held):
        said = yaku_announcement(stage, "three_brights", 5, held=tuple(map(Card, held)))
        return {layer.name for layer in said.painting.layers} & {"crane", "curtain", "moon", "phoenix"}

    assert figures("1-1", "3-1", "8-1") == {"crane", "curtain", "moon"}
    assert figures("3-1", "8-1", "12-1") == {"curtain", "moon", "phoenix"}


@pytest.mark.parametrize("calm", [False, True])
def test_it_moves_unless_motion_is_reduced_and_comes_to_rest_if_it_waits(driver, stage, calm):
    stage.settings.reduced_motion = calm
    banner, seen = Banner(yaku_announcement(stage, "chaff", 1), stage.settings), []
    for age in (0.1, 0.8, 5, 9):
        show(driver, banner, age)
        seen.append((banner.at_rest, pixels(driver)))
    assert [at_rest for at_rest, _ in seen] == [calm, calm, True, True]
    assert len({picture for _, picture in seen}) == (1 if calm else 3)


@pytest.mark.parametrize(("click", "least", "most"), [(False, 3, 3.4), (True, 0, 0.6)])
def test_five_brights_is_made_ahead_and_a_click_skips_it(driver, monkeypatch, click, least, most):
    driver.sit_at(one_from_five_brights())
    stage, made, make = driver.table.stage, [], Banner.__init__
    monkeypatch.setattr(Banner, "__init__", lambda *given: made.append(stage.acted) or make(*given))
    driver.click("hand:8-1")
    driver.until(lambda: banners(driver))
    (banner,), start = banners(driver), driver.app.time
    assert banner.announcement.lettering == "five_brights"
    assert made and not isinstance(made[0], YakuMade)
    if click:
        driver.click_at((640, 300))
    driver.until(lambda: banner not in stage.effects)
    assert least <= driver.app.time - start <= most


def test_a_stop_that_is_no_choice_is_made_ahead(driver, monkeypatch):
    match = one_from_five_brights()
    driver.sit_at(Match.from_record(replace(match.record, rules=match.rules.replace(koikoi_limit=1))))
    made, make = {}, Banner.__init__
    monkeypatch.setattr(
        Banner, "__init__", lambda *given: made.update({given[0]: driver.app.time}) or make(*given)
    )
    driver.click("hand:8-1")
    driver.until(lambda: [each for each in banners(driver) if each.announcement.lettering == "stop"])
    assert driver.app.time - made[banners(driver)[-1]] > 1


def test_the_suspense_looks_the_same_whatever_the_choice(driver, monkeypatch):
    monkeypatch.setattr(Session, "ask", lambda _: None)

    def suspense(choice, told):
        match = their_moon_viewing()
        session = driver.sit_at(match)
        driver.wait(1)
        session.play(1, choice)
        frames = []
        driver.until(lambda: isinstance(driver.table.stage.acted, told))
        while [banner.announcement.lettering for banner in banners(driver)] == ["suspense"]:
            frames.append(hash(pixels(driver)))
            driver.tick()
        driver.until(lambda: banners(driver), 0.2)
        assert banners(driver)[-1].announcement.lettering == choice
        return frames

    before_a_call = suspense("koikoi", Called)
    assert len(before_a_call) > 20 and before_a_call == suspense("stop", RoundOver)


def test_the_points_of_a_set_that_grows_are_not_called_a_yaku(stage):
    board = Board(Rules(sets_grow=True))
    board.captured[0] = list(cards("1-2 2-2 3-2 4-2"))
    said = announcements.yaku(stage, board, 0, "ribbons", 1)
    assert (said.lettering, said.title, said.cards) == ("extra", "Extra ribbons", ("4-2",))


def test_a_dealt_yaku_has_its_cut_in(driver):
    hands = "1-1 1-2 1-3 1-4 3-1 4-1 5-1 6-1", "2-1 2-2 2-3 9-1 7-1 8-1 11-1 10-1"
    driver.sit_at(staged(Rules.preset("classic"), *hands, "3-3 4-3 5-3 6-3 7-3 8-3 9-3 10-3"), resumed=False)
    driver.until(lambda: isinstance(driver.table.stage.acted, RoundOver) and banners(driver))
    said = banners(driver)[-1].announcement
    assert (said.lettering, said.cards) == ("hand_four", tuple(hands[0].split()[:4]))


@pytest.mark.parametrize(("winner", "lettering"), [(0, "win"), (1, "loss"), (None, "tie")])
def test_the_finale_suits_the_result_and_can_be_skipped(stage, winner, lettering):
    played, skipped = finale(stage, winner), finale(stage, winner)
    assert played.banner.announcement.lettering == lettering
    skipped.skip()
    for each in (played, skipped):
        each.update(0.5)
    assert (played.done, skipped.done) == (False, True)
    played.update(4)
    assert played.done
