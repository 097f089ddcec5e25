from game.ui.table.overlays.replay import ReplayOverlay
from tests.driver.past_matches import past_matches
from tests.driver.tours.album import until_album_is_drawn


def test_a_print_opens_the_round_of_its_first(driver):
    driver.app.matches.results(lambda archive: archive.file(*past_matches(2)))
    driver.click("results", "page:album")
    until_album_is_drawn(driver)
    key = driver.keys("first:")[0]
    first = driver.app.stack.top.album.search.found[key.removeprefix("first:")]
    driver.click(key)
    assert driver.has(ReplayOverlay) and driver.table.stage.board.round == first.round
