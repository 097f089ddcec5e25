import gc
import sys

import pytest

from game import locale
from game.play.thinker import use_one_thread

use_one_thread()  # As the game does. The idle threads of several workers would spin against each other.


def pytest_collection_finish():
    """The collector would otherwise walk every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def usual_text():
    """A test that changes the language or the text size leaves it so for no other."""
    yield
    locale.set_language("en")
    if theme := sys.modules.get("game.ui.core.theme"):
        theme.set_text_scale(1)
