import pytest

from tools.monkey import unleash


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(seed):
    assert len(unleash(400, seed).scenes) >= 4
