import pygame
import pytest

from game.ui.core import theme
from game.ui.core.scene import Scene


def pixels(driver):
    return pygame.image.tobytes(driver.app.window.surface, "RGB")


def frames_of_the_settings_opening(driver):
    driver.app.navigation.open_settings()
    driver.tick()
    frames = [pixels(driver)]
    for _ in range(10):
        driver.tick()
        frames.append(pixels(driver))
    return frames


def test_a_sheet_unrolls_and_leaves_no_trace_of_it(driver):
    frames = frames_of_the_settings_opening(driver)
    assert len(set(frames)) > 3
    driver.app.window.surface.fill("magenta")
    driver.post(pygame.WINDOWEXPOSED)
    driver.tick()
    assert pixels(driver) == frames[-1]


@pytest.mark.parametrize("choice", [{"reduced_motion": True}, {"speed": "instant"}])
def test_a_sheet_is_there_at_once_for_those_who_want_no_motion(driver, choice):
    driver.app.settings.change(**choice)
    assert len(set(frames_of_the_settings_opening(driver))) == 1


def test_a_sheet_answers_while_it_unrolls(driver):
    driver.app.navigation.open_settings()
    driver.tick()
    assert driver.app.sheet_animation.under_way
    driver.click("close")
    assert driver.keys("play")


def test_a_screen_parts_like_doors_and_leaves_no_trace(driver):
    title = pixels(driver)
    driver.click("friend")
    assert pixels(driver) == title and driver.keys("host")
    driver.wait(0.2)
    assert driver.app.doors.under_way and pixels(driver) != title
    driver.until(lambda: not driver.app.doors.under_way)
    arrived = pixels(driver)
    driver.post(pygame.WINDOWEXPOSED)
    driver.tick()
    assert pixels(driver) == arrived


def test_going_back_while_the_doors_part_gives_no_second_pair(driver):
    driver.click("friend")
    for _ in range(10):
        driver.tick()
    assert driver.app.doors.under_way
    driver.press(pygame.K_ESCAPE)
    for _ in range(7):
        driver.tick()
    assert driver.keys("friend") and not driver.app.doors.under_way


class Counting(Scene):
    loading, seconds, drawn = False, 0, 0

    def update(self, seconds):
        self.seconds += seconds

    def draw(self, canvas):
        self.drawn += 1
        canvas.fill(canvas.bounds, theme.PAPER if self.loading else theme.GOLD)


def opened(driver, loading):
    scene = Counting(driver.app.stack)
    scene.loading = loading
    driver.app.stack.push(scene)
    driver.tick()
    return scene


def test_a_screen_is_not_drawn_anew_and_its_time_stands_while_it_opens_without_input(driver):
    scene = opened(driver, loading=False)
    driver.tick()
    drawn, seconds = scene.drawn, scene.seconds
    driver.wait(0.15)
    assert driver.app.doors.under_way and (scene.drawn, scene.seconds) == (drawn, seconds)
    driver.press(pygame.K_x)
    assert scene.drawn > drawn
    driver.wait(1)
    assert scene.seconds > seconds + 0.5


@pytest.mark.parametrize("arrives", [True, False])
def test_the_doors_wait_for_a_picture_that_is_being_read_but_not_for_long(driver, arrives):
    title, scene = pixels(driver), opened(driver, loading=True)
    driver.wait(0.1)
    assert pixels(driver) == title
    scene.loading = not arrives
    driver.until(lambda: pixels(driver) != title, 0.4)
    driver.until(lambda: driver.app.window.surface.get_at((640, 9))[:3] in (theme.GOLD, theme.PAPER), 0.4)
    assert (driver.app.window.surface.get_at((640, 9))[:3] == theme.GOLD) == arrives


class Pausing(Scene):
    is_sheet = pauses_beneath = True


def test_a_scene_keeps_its_picture_under_an_animation_until_input_or_its_end(driver):
    scene, sheet = opened(driver, loading=False), Pausing(driver.app.stack)
    driver.wait(2)
    driver.app.stack.push(sheet)
    driver.wait(1)
    drawn, shown = scene.drawn, pixels(driver)
    scene.loading = True  # It would now be drawn in another colour.
    driver.wait(1)
    assert scene.drawn == drawn and pixels(driver) == shown
    driver.press(pygame.K_a)
    assert pixels(driver) != shown
    scene.loading = sheet.pauses_beneath = False
    driver.tick()
    assert pixels(driver) == shown


def test_a_sheet_without_paper_is_shown_in_the_next_tick_after_a_long_rest(driver):
    driver.wait(3)
    scene = Counting(driver.app.stack)
    scene.is_sheet = True
    driver.app.stack.push(scene)
    driver.tick()
    driver.app.tick(0, driver.app.frame_due)
    assert driver.app.window.surface.get_at((9, 9))[:3] == theme.GOLD


def test_a_change_that_nobody_announces_is_drawn_within_a_second_of_idling(driver):
    app = driver.app
    driver.wait(3)
    before = pixels(driver)
    app.stack.top._choice.written = app.stack.top._choice.written.replace(rounds=9)
    app.stack.top._choice.watch = lambda _seconds: None
    for _ in range(22):
        app.tick(0.05, app.frame_due)
    assert pixels(driver) != before


def test_a_pointer_that_moves_over_nothing_still_wakes_the_loop(driver):
    driver.hover((2, 2))
    driver.wait(3)
    resting = driver.app.rate
    driver.hover((4, 4))
    assert resting < driver.app.rate == 60
