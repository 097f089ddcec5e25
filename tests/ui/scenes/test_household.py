from game.engine import Rules
from game.store.results import Scope
from tests.driver.full_disk import full_disk
from tests.driver.past_matches import past_matches
from tests.driver.positions import found
from tests.driver.tours.household import add_player


def add_mei(driver):
    driver.click("settings", "page:general", "household")
    add_player(driver, "Mei")
    driver.app.stack.pop_to()
    driver.tick()


def own(driver):
    matches = driver.app.matches
    return len(matches.unfinished()), matches.results(lambda archive: archive.figures(Scope()).matches)


def test_one_click_on_the_title_brings_each_player_their_own_matches(driver):
    assert not driver.keys("player:")
    driver.app.matches.write(past_matches(1)[0])
    driver.sit_at(found(lambda match: match.round == 2, Rules()))
    driver.app.stack.pop_to()
    add_mei(driver)
    driver.click("player:2")
    assert driver.app.settings.name == "Mei" and own(driver) == (0, 0) and not driver.keys("continue")
    driver.click("player:1")
    assert driver.app.settings.name == "" and own(driver) == (1, 1) and driver.keys("continue")


def test_nobody_is_removed_without_a_yes(driver):
    add_mei(driver)
    driver.click("player:1", "remove:2", "keep")
    assert driver.keys("choose:2")
    driver.click("remove:2", "remove", "close")
    assert not driver.keys("player:")


def test_the_player_stays_while_a_match_is_unsaved(driver):
    add_mei(driver)
    with full_disk():
        driver.app.matches.write(past_matches(1)[0])
        driver.click("player:2")
        assert driver.app.household.present == 1
    driver.click("player:2", "player:1")
    assert own(driver) == (0, 1)


def test_the_settings_over_a_table_offer_no_change_of_player(driver):
    driver.sit_at(found(lambda match: match.round == 1, Rules()))
    driver.app.navigation.open_settings()
    driver.click("page:general")
    assert driver.keys("name") and not driver.keys("household")
