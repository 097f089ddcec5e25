import sys

import pytest

from game import locale


@pytest.fixture(autouse=True)
def usual_text():
    """A test that changes the language or the text size leaves it so for no other."""
    yield
    locale.set_language("en")
    if theme := sys.modules.get("game.ui.core.theme"):
        theme.set_text_scale(1)
