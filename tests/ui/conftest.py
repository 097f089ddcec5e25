import pytest

from tests.driver.headless import headless_game


@pytest.fixture
def driver():
    """The game at its title screen, in a small window, at 20 ticks a second."""
    with headless_game((960, 540), step=1 / 20) as driver:
        yield driver


@pytest.fixture
def quick_driver(driver):
    driver.app.settings.change(speed="instant")
    return driver
