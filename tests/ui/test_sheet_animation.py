import pygame
import pytest


def pixels(driver):
    return pygame.image.tobytes(driver.app.window.surface, "RGB")


def frames_of_the_settings_opening(driver):
    driver.click("settings")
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
    driver.click("settings")
    assert driver.app.sheet_animation.under_way
    driver.click("close")
    assert driver.keys("play") and not driver.app.sheet_animation.under_way
