import random
from itertools import combinations

import pygame
import pytest

from game.engine import Card, Kind, Rules
from game.ui.table.lid import choice_of
from game.ui.table.overlays.coach.coach import Coach
from tests.driver.positions import found, fullest_field, staged
from tests.support import ROOT


def boxes(driver):
    return {key: sprite.target.box for key, sprite in driver.table.stage.sprites.all.items()}


def rich_choice():
    return found(lambda m: "stop" in m.view(0).legal and len(m.view(0).field) >= 7, Rules())


@pytest.fixture(
    params=["cloth", str(ROOT / "tests/samples/table-1/cloth.tmx")], ids=["ours", "the release's"]
)
def any_table(driver, request):
    driver.app.settings.change(table=request.param)
    return driver


@pytest.mark.parametrize("unfolded", [False, True])
def test_cards_are_large_and_clear_of_the_panel_even_on_the_fullest_field(driver, unfolded):
    driver.app.settings.panel_open = unfolded
    driver.sit_at(fullest_field())
    stage, placed = driver.table.stage, boxes(driver)
    assert min(placed[card].h for card in (*stage.board.field, *stage.hand(0), *stage.hand(1))) >= 125
    assert not any(placed[a].overlaps(placed[b]) for a, b in combinations(stage.board.field, 2))
    assert any(box.overlaps(stage.zones.side_panel) for box in placed.values()) != unfolded


@pytest.mark.parametrize("unfolded", [False, True])
def test_the_open_lid_hides_no_card(any_table, unfolded):
    any_table.app.settings.panel_open = unfolded
    any_table.sit_at(rich_choice())
    before = dict(any_table.table.stage.board.field)
    stop, lid = any_table.control("stop").box, any_table.table.stage.zones.choice
    assert lid.holds(stop.centre) and not any(box.overlaps(lid) for box in boxes(any_table).values())
    any_table.click("koikoi")
    any_table.wait(0.25)
    stage = any_table.table.stage
    assert stage.zones.choice is None and stage.board.field == before


@pytest.mark.parametrize(
    ("rounds", "said"), [(1, "Wins the match, {} to 0."), (3, "You would lead, {} to 0.")]
)
def test_the_lid_says_what_a_stop_does_to_the_match(driver, rounds, said):
    match = found(lambda m: m.round == 1 and "stop" in m.view(0).legal, Rules(rounds=rounds))
    driver.sit_at(match)
    choice = choice_of(driver.table.stage, match.view(0))
    match.play("stop")
    assert choice.after_stop == said.format(match.result.scores[0]) and choice.pays.split()[-2] == str(
        match.result.scores[0]
    )


def test_the_summary_turns_the_other_hand_up_and_leaves_it_in_sight(quick_driver):
    driver, match = (
        quick_driver,
        found(lambda m: m.round == 2 and "stop" in m.view(0).legal and m.view(1).hand, Rules()),
    )
    driver.sit_at(match)
    hidden = set(match.view(1).hand)
    assert hidden.isdisjoint(boxes(driver))
    driver.click("stop")
    driver.control("next")
    sheet, placed = driver.app.canvas.sheet[0], boxes(driver)
    assert not any(placed[card].overlaps(sheet) for card in (*hidden, *match.view(0).captured[0]))
    driver.click("review_round")
    assert driver.table.stage.board.round == 2 and len(driver.table.flow.port.record.rounds) == 2
    driver.press(pygame.K_ESCAPE)
    driver.click("next")
    assert match.round == 3


def test_a_set_that_lacks_one_card_leaves_a_gap_for_it(driver):
    match = staged(
        Rules(),
        hand="7-1 10-1 1-3 2-3 3-3 4-3 5-3 8-3",
        other_hand="1-4 2-4 3-4 4-4 5-4 8-4 9-3 11-4",
        field="7-3 10-3 12-2 12-3 9-4 11-2 6-3 6-4",
        stock="1-1 2-1 3-1 4-1",
        moves="7-1 4-4 10-1 5-4",
    )
    driver.sit_at(match)
    (fan,) = (fan for fan in driver.table.stage.fans[0] if fan.kind is Kind.ANIMAL)
    assert ([card for card, _pose in fan.gaps], fan.yaku) == (["6-1"], "boar_deer_butterfly")


def test_a_tip_never_covers_its_card(any_table):
    driver, shown = any_table, []
    driver.sit_at(fullest_field())
    tips = driver.overlay(Coach).tips
    for key, box in boxes(driver).items():
        if isinstance(key, Card):
            tips.card = key
            shown.append(not tips._place(264, 330).overlaps(box))
    assert len(shown) > 20 and all(shown)


def test_the_prompt_goes_quiet_once_it_has_been_obeyed_ten_times(quick_driver):
    driver = quick_driver
    driver.click("play")
    driver.until(lambda: driver.keys("hand:"))
    assert driver.table.chooser.prompt()

    def can_capture():
        return driver.app.settings.prompts_obeyed == 10 and driver.keys("hand:") and not driver.keys("field:")

    driver.play_until(can_capture, random.Random(1))
    assert not driver.table.chooser.prompt()


def test_a_card_dropped_on_the_slips_is_not_played(driver):
    match = found(lambda m: m.to_move == 0 and len(m.view(0).hand) == 8, Rules())
    driver.sit_at(match)
    driver.drag(driver.control(driver.keys("hand:")[0]).box.centre, driver.control("slip0").box.centre)
    driver.wait(1)
    assert len(match.view(0).hand) == 8 and not driver.table.chooser.held
