from itertools import combinations

import numpy as np
import pygame
import pytest

from game.engine import DECK
from game.ui.assets.deck import Deck


@pytest.mark.parametrize("height", [72, 125])
def test_type_badges_show_in_a_fan_and_differ_without_colour(driver, height):
    grey = pygame.Surface((66, 108))
    grey.fill((128, 128, 128))
    plain, badged = (Deck("red", True, dict.fromkeys(DECK, grey), on) for on in (False, True))
    marks = {}
    for card in DECK:
        without, marked = (pygame.surfarray.array3d(deck.sprite(card, height, 1)) for deck in (plain, badged))
        columns, rows = (without != marked).any(axis=2).nonzero()
        assert columns.min() > 0.55 * len(marked) and 0.15 * height < rows.min() < rows.max() < height / 2
        light = marked[columns.min() : columns.max(), rows.min() : rows.max()].mean(axis=2) > 150
        assert np.array_equal(marks.setdefault(card.kind, light), light)
    assert all((one != other).mean() > 0.1 for one, other in combinations(marks.values(), 2))
