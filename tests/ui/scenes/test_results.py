import pygame
import pytest

from game.store.record_file import read_matches
from game.ui.scenes.replay import Replay
from tools.past_matches import past_matches

SAVES = past_matches(12, different=3)


@pytest.fixture
def listing(driver):
    driver.app.keeper.results(lambda archive: archive.file(*SAVES))
    driver.click("results")
    driver.click("page:history")
    return driver


def test_a_record_from_the_second_page_is_exported_and_never_over_a_file(listing, tmp_path):
    listing.click("pages:next")
    for _ in range(2):
        listing.click("export:1")
        listing.post(pygame.DROPFILE, file=str(tmp_path))
        listing.tick()
    records = [match.record for path in tmp_path.iterdir() for match in read_matches(path)]
    assert records == [SAVES[1].match.record] * 2


def test_review_opens_the_replay_and_escape_returns(listing):
    results = listing.app.scene
    listing.click("review:0")
    assert isinstance(listing.app.scene, Replay)
    listing.press(pygame.K_ESCAPE)
    assert listing.app.scene is results


def test_clearing_needs_a_confirmation(listing):
    results = listing.app.scene
    for answer, left in (("keep", len(SAVES)), ("clear", 0)):
        listing.click("clear")
        listing.click(answer)
        assert results.figures.matches == left
