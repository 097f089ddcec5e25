import pytest

from tools.headless import headless_game


@pytest.fixture
def driver():
    """The game at its title screen, in a small window, at 20 ticks a second."""
    with headless_game((960, 540), step=1 / 20) as driver:
        yield driver


@pytest.fixture
def quick_driver(driver):
    driver.app.change_settings(speed="instant")
    return driver
