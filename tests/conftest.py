import pytest

from game import locale


@pytest.fixture(autouse=True)
def english():
    """A test that switches the language leaves it so for no other."""
    yield
    locale.set_language("en")
