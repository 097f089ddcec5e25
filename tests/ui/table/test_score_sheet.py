from itertools import combinations, product

import pygame
import pytest

from game.engine import Rules
from game.ui.core.draw.compositor import placing
from tests.driver.positions import found
from tests.driver.tours.scores import open_result


def finished(driver, rules, wanted=lambda result: True):
    match = found(lambda match: match.finished and wanted(match.result), rules)
    driver.sit_at(match)
    open_result(driver)
    driver.skip_opening()
    return match.result, driver.app.stack.top


def ink(blit):
    """Where a picture is solid, as a mask and its corner."""
    return pygame.mask.from_surface(blit[0]), *placing(blit)[:2]


def touch(one, other):
    return one[0].overlap(other[0], (other[1] - one[1], other[2] - one[2]))


@pytest.mark.parametrize("text_size", [100, 150])
def test_a_negative_total_of_five_digits_shows_whole_and_clear_of_all_else(driver, text_size):
    driver.app.settings.change(text_size=text_size, name="W" * 12)
    _result, sheet = finished(driver, Rules())
    driver.table.stage.board.scores = -44086, -98740
    driver.until_painted()
    driver.wait(0.5)
    canvas = driver.app.canvas
    drawn = canvas.frame[canvas.sheet[1] :]
    glyphs = {
        frame: glyph
        for picture, frames in sheet._art._pictures.items()
        if picture.name == "numerals"
        for glyph, frame in zip("0123456789−", frames.result(), strict=True)
    }
    numerals = [blit for blit in drawn if blit[0] in glyphs]
    assert "".join(glyphs[blit[0]] for blit in numerals) == "−44086−98740"
    assert all(blit[1].size == blit[0].get_size() for blit in numerals), "clipped"
    assert min(blit[0].get_height() for blit in numerals) / canvas.scale > 70
    assert not any(touch(ink(one), ink(other)) for one, other in combinations(numerals, 2))
    # Whatever is drawn on the sky: the names, the portraits, the seal and the sun.
    sky = next(frames for each, frames in sheet._art._pictures.items() if each.name == "sky-gold").result()[0]
    later = drawn[[blit[0] for blit in drawn].index(sky) :]
    for numeral, other in product(numerals, later):
        if other[0] not in glyphs and other[0].get_width() < sky.get_width():
            assert not (other[1].colliderect(numeral[1]) and touch(ink(numeral), ink(other)))


def test_the_months_and_the_notes_account_for_the_totals(driver):
    rules = Rules(payment="transfer", start_score=30, handicap=4, shutout_penalty=20)
    result, sheet = finished(driver, rules, lambda result: all(each.winner == 1 for each in result.rounds))
    leaves, notes = sheet._ledger()
    assert notes == ["Starting score · You +34 · CPU +30", "Shutout penalty · You −20"]
    assert [leaf.side for leaf in leaves] == [1, 1, 1]
    own, other = (sum(dict(leaf.changes)[name] for leaf in leaves) for name in ("You", "CPU"))
    assert (34 + own - 20, 30 + other) == tuple(result.scores)
