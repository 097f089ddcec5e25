import os
import subprocess
import sys

import pygame
from PIL import Image

from game.engine import DECK, Card, Rules
from game.store.folders import settings_folder
from game.store.settings import Settings
from game.store.settings_file import SettingsFile
from game.ui.core.dialogs.question import Question
from game.ui.scenes.settings import PAGES
from tests.driver.positions import found
from tests.driver.tours.settings import drop
from tests.support import ROOT

ON_THE_TITLE = {"level", "preset", "rule_set", "rounds", "viewings", "practice", "year_own_rules"}
ONLINE = {"server", "accept_bots", "phrases_muted"}
BOOKKEEPING = {"tutorial_offered", "default_rules_seen", "recent_hosts", "panel_open", "prompts_obeyed"}
BY_ANOTHER_KEY = {"deck_folder", "deck_reversed", "own_back", "window_width", "window_height", "monitor"}


def test_every_setting_has_a_control(driver):
    driver.click("settings")
    keys = set()
    for page in PAGES:
        driver.click(f"page:{page}")
        keys |= {key.partition(":")[0] for key in driver.keys("")}
    assert set(vars(Settings())) - keys == ON_THE_TITLE | ONLINE | BOOKKEEPING | BY_ANOTHER_KEY


def test_changes_during_a_match_show_at_once_and_are_kept(driver):
    driver.sit_at(found(lambda match: match.view(0).legal, Rules()))
    for key in (
        "menu",
        "settings",
        "hand_order:type",
        "page:looks",
        "table:tatami",
        "back:indigo",
        "page:general",
    ):
        driver.click(key)
    driver.click("name")
    driver.post(pygame.TEXTEDITING, text="あk", start=0, length=0)
    driver.type("あき")
    driver.click("close")
    driver.click("resume")
    driver.wait(1)
    assert driver.table.stage.names.name(0) == "あき"
    assert (driver.app.canvas.deck.back, driver.app.appearance.table.path.stem) == ("indigo", "tatami")
    kept = SettingsFile(settings_folder()).settings
    assert (kept.hand_order, kept.table, kept.back, kept.name) == ("type", "tatami", "indigo", "あき")


def test_by_keyboard(driver):
    driver.click("settings")
    while driver.app.controls.focus != "cpu_pause":
        driver.press(pygame.K_TAB)
    driver.press(pygame.K_RIGHT)
    driver.press(pygame.K_ESCAPE)
    assert driver.app.settings.cpu_pause == 0.6 and len(driver.app.stack.scenes) == 1


def test_the_window_suits_the_desktop(driver, monkeypatch):
    window, settings = driver.app.window, driver.app.settings
    monkeypatch.setattr(window, "_unseen", False)
    for desktop, stored, size in [
        ((3840, 2160), (None, None), (3200, 1800)),
        ((1920, 1080), (None, None), (1600, 900)),
        ((800, 600), (None, None), (640, 360)),
        ((1366, 768), (2560, 700), (1366, 700)),
    ]:
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda desktop=desktop: [desktop])
        settings.window_width, settings.window_height = stored
        assert window.fitting_size() == size


def test_the_window_follows_its_monitor_and_does_without_one_that_is_gone(driver, monkeypatch):
    monitors = [(1366, 768), (3840, 2160)]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: monitors)
    driver.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    driver.tick()
    assert driver.app.window.sizes()[-1] == (3200, 1800)
    del monitors[1]
    assert driver.app.window.sizes()[-1] == (1280, 720)


def test_leaving_full_screen_frees_nothing_that_events_point_to():
    script = """if True:
        import pygame
        from game.store.settings import Settings
        from game.ui.core.window import Window
        window = Window(settings := Settings())
        kinds = {type(None), pygame._sdl2.video.Window}
        for settings.full_screen in (True, False) * 3:
            window.follow_settings()
            assert {type(getattr(each, "window", None)) for each in pygame.event.get()} <= kinds"""
    environment = os.environ | {"PYTHONMALLOC": "debug", "SDL_VIDEODRIVER": "dummy"}
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, check=True)


def shade(deck, card):
    return deck.original(Card(card)).get_at((200, 300))[:3]


def test_a_dropped_deck_is_previewed_reversed_used_and_there_at_the_next_start(driver, tmp_path):
    for card in DECK[:3]:
        Image.new("RGB", (33, 54), (card.number, 0, 0)).save(tmp_path / f"{card.number}.png")
    (tmp_path / "3.png").write_text("broken")
    app, ours = driver.app, shade(driver.app.canvas.deck, "1-1")
    drop(driver, tmp_path / "0.png")
    drop(driver, tmp_path / "1.png")
    assert len(app.stack.scenes) == 2 and shade(app.canvas.deck, "1-1") == ours
    driver.click("reversed")
    driver.click("use")
    assert [shade(app.canvas.deck, card) for card in DECK[:4]] == [ours, (2, 0, 0), (1, 0, 0), (0, 0, 0)]

    for folder in ("", str(tmp_path)):
        assert not app.notices.waiting
        app.settings.change(deck_folder=folder)
        driver.tick()
    app.appearance.own_deck.wait()
    driver.tick()
    assert shade(app.canvas.deck, "1-2") == (2, 0, 0)
    assert "3.png: it is damaged" in app.notices.waiting[0] and "(2-1)" in app.notices.waiting[0]


def test_photographs_are_rearranged_by_mouse_and_keyboard_and_the_back_is_a_choice(driver, tmp_path):
    for number in range(50):
        Image.new("RGB", (33, 54), (number, 0, 0)).save(tmp_path / f"IMG_{412 + number:04}.png")
    app = driver.app
    drop(driver, tmp_path)
    for one, other in ((0, 47), (49, 48)):
        driver.drag(*(driver.control(f"place:{place}").box.centre for place in (one, other)))
    driver.click("place:4")
    driver.press(pygame.K_ESCAPE)
    driver.click("place:1")
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        driver.press(key)
    driver.click("use")
    for folder in ("", str(tmp_path)):
        app.settings.change(deck_folder=folder)
        driver.tick()
    app.appearance.own_deck.wait()
    driver.tick()
    assert [shade(app.canvas.deck, card)[0] for card in (*DECK[:5], DECK[47])] == [47, 2, 1, 3, 4, 0]
    driver.click("settings")
    driver.click("page:looks")
    for key, is_own in (("back:red", False), ("back:own", True)):
        driver.click(key)
        assert (app.canvas.deck.original(None).get_at((200, 300))[:3] == (48, 0, 0)) == is_own


def test_a_dropped_sheet_is_the_deck_whatever_lies_beside_it(driver, tmp_path):
    sheet = Image.new("RGB", (8 * 40, 6 * 60), "white")
    for card in DECK:
        y, x = divmod(card.number, 8)
        sheet.paste(
            (20 * card.month - 20, 0, card.number), (40 * x + 3, 60 * y + 3, 40 * x + 36, 60 * y + 57)
        )
        (tmp_path / f"{card}.png").touch()
    sheet.save(tmp_path / "all.png")
    drop(driver, tmp_path / "all.png")
    driver.click("use")
    assert [shade(driver.app.canvas.deck, card)[2] for card in DECK] == list(range(48))


def test_a_deck_that_has_gone_gives_way_to_ours(driver, tmp_path):
    driver.app.settings.change(deck_folder=str(tmp_path / "gone"))
    driver.tick()
    if own := driver.app.appearance.own_deck:
        own.wait()
    driver.tick()
    assert "gone: it cannot be read" in driver.app.notices.waiting[0] and not driver.app.appearance.own_deck


def test_what_is_no_deck_or_table_is_refused_and_changes_nothing(driver, tmp_path):
    (tmp_path / "notes.tmx").write_text("hello")
    for path in (tmp_path, tmp_path / "notes.tmx"):
        drop(driver, path)
        assert isinstance(driver.app.stack.top, Question) and path.name in driver.app.stack.top.message
        driver.click("ok")
    assert (driver.app.settings.table, driver.app.settings.deck_folder) == ("cloth", "")


def test_escape_drops_an_unfinished_composition_and_then_closes_the_sheet(driver):
    driver.click("settings")
    driver.click("page:general")
    sheet = driver.app.stack.top
    driver.click("name")
    driver.post(pygame.TEXTEDITING, text="あk", start=0, length=0)
    driver.press(pygame.K_ESCAPE)
    assert driver.app.stack.top is sheet
    driver.press(pygame.K_ESCAPE)
    assert sheet not in driver.app.stack.scenes
    assert driver.app.settings.name == ""


def test_at_the_largest_text_the_last_row_of_a_page_is_reached_by_wheel_and_by_keyboard(driver):
    def in_sight(key):
        control = driver.control(key)
        return control.clip.y <= control.box.y and control.box.bottom <= control.clip.bottom

    driver.click("settings", "page:general", "text_size:150")
    assert not in_sight("window")
    driver.post(pygame.MOUSEWHEEL, y=-20)
    driver.wait(0.1)
    assert in_sight("window")
    driver.click("page:play")
    assert not in_sight("reduced_motion")
    while driver.app.controls.focus != "reduced_motion":
        driver.press(pygame.K_TAB)
    driver.wait(0.1)
    assert in_sight("reduced_motion")
