import pygame
import pytest

from game.cpu.review import quick_review
from game.play.findings import stored_rating
from game.play.players import Person
from game.store.record_file import read_matches
from game.ui.table.overlays.replay import ReplayOverlay
from tests.driver.past_matches import past_matches, played_by, with_ratings
from tests.driver.thinking import thinking_here

SAVES = past_matches(12, different=3)


@pytest.fixture
def listing(driver):
    driver.app.matches.results(lambda archive: archive.file(*SAVES))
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
    assert records == [SAVES[2].match.record] * 2


def test_review_opens_the_replay_and_escape_returns(listing):
    results = listing.app.stack.top
    listing.click("review:0")
    assert listing.has(ReplayOverlay)
    listing.press(pygame.K_ESCAPE)
    assert listing.app.stack.top is results


def test_clearing_needs_a_confirmation(listing):
    results = listing.app.stack.top
    for answer, left in (("keep", len(SAVES)), ("clear", 0)):
        listing.click("clear")
        listing.click(answer)
        assert results.figures.matches == left


def test_every_page_draws_with_next_to_nothing_to_count(driver):
    shared = played_by(SAVES[0], Person(), Person())
    for save, charted in ((shared, 0), (SAVES[1], 1)):
        driver.app.matches.write(save)
        driver.click("results")
        assert len(driver.app.stack.top.figures.recent) == charted
        for page in ("album", "history"):
            driver.click(f"page:{page}")
        driver.click("close")


def test_the_costliest_theme_leads_to_its_puzzles(driver, monkeypatch):
    saves, opened = with_ratings(SAVES), []
    monkeypatch.setattr(driver.app.navigation, "open_puzzles", opened.append)
    driver.app.matches.results(lambda archive: archive.file(*saves))
    driver.click("results", "page:accuracy")
    driver.press(pygame.K_RETURN)
    assert opened == ["discard"]
    trend, ratings = driver.app.stack.top.trend, [stored_rating(save.analysis, 0) for save in saves[-10:]]
    weighted = sum(each.accuracy * each.decisions for each in ratings)
    assert trend.matches[-1].form == pytest.approx(weighted / sum(each.decisions for each in ratings))
    assert sum(share for _theme, share in trend.costs) == pytest.approx(1)


def test_older_matches_are_graded_in_the_menus_but_not_in_play_or_at_rest(driver):
    app, analyses = driver.app, driver.app.matches.analyses
    app.matches.results(lambda archive: archive.file(*SAVES))
    analyses.automatic, driver.step = True, 1
    with thinking_here() as held:
        held.add(quick_review)
        driver.wait(15)
        assert not analyses.behind
        driver.click("play")
        driver.wait(5)
        assert not analyses.behind
        app.stack.pop_to()
        driver.wait(2)
        assert analyses.behind == len(SAVES)
