import ctypes
import stat
import sys

import pygame
import pytest

from game.ui.core.dialogs.file_picker import FilePicker


@pytest.fixture
def pick(driver, tmp_path):
    (tmp_path / "my maps").mkdir()
    for name in ("my maps/10.tmx", "my maps/9.TMX", "my maps/notes.txt", "my maps/.hidden.tmx"):
        (tmp_path / name).touch()
    if sys.platform == "win32":
        (hidden := tmp_path / "my maps/hidden.tmx").touch()
        ctypes.windll.kernel32.SetFileAttributesW(str(hidden), stat.FILE_ATTRIBUTE_HIDDEN)

    def open_picker(*suffixes):
        chosen = []
        driver.app.stack.push(FilePicker(driver.app.stack, "Choose", chosen.append, suffixes, tmp_path))
        driver.tick()
        return chosen

    return open_picker


def test_a_file_by_keyboard(driver, pick, tmp_path):
    chosen = pick(".tmx")
    driver.press(pygame.K_TAB)
    driver.press(pygame.K_RETURN)
    assert [entry.name for entry in driver.app.stack.top.entries] == ["9.TMX", "10.tmx"]
    driver.press(pygame.K_DOWN)
    driver.press(pygame.K_RETURN)
    assert chosen == [tmp_path / "my maps" / "10.tmx"] and len(driver.app.stack.scenes) == 1


def test_a_folder_by_mouse(driver, pick, tmp_path):
    chosen = pick()
    driver.click(driver.keys("entry:")[0])
    driver.click("choose")
    assert chosen == [tmp_path / "my maps"]


@pytest.mark.parametrize("spelling", [str, '"{}" '.format, lambda path: path.as_uri()])
def test_a_pasted_path(driver, pick, tmp_path, spelling):
    chosen = pick(".tmx")
    for name in ("gone.tmx", "10.tmx"):
        driver.click("path")
        driver.press(pygame.K_BACKSPACE, pygame.KMOD_CTRL)
        driver.type(spelling(tmp_path / "my maps" / name))
        driver.press(pygame.K_RETURN)
        assert chosen or name in driver.app.stack.top.problem
    assert chosen == [tmp_path / "my maps" / "10.tmx"]


def test_a_path_pasted_after_the_one_shown(driver, pick, tmp_path):
    chosen = pick()
    driver.click("path")
    driver.type(str(tmp_path / "my maps"))
    driver.click("choose")
    assert chosen == [tmp_path / "my maps"]


def test_a_long_list_draws_only_what_shows(driver, pick, tmp_path):
    for number in range(500):
        (tmp_path / f"{number}.tmx").touch()
    pick(".tmx")
    driver.press(pygame.K_TAB)
    driver.press(pygame.K_END)
    shown = driver.keys("entry:")
    assert len(shown) < 20 and shown[-1].startswith("entry:499.tmx")
