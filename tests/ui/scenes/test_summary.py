import pytest

from game.engine import Card, Phase, Rules
from game.engine.events import YakuMade
from game.ui.core.draw.canvas import Canvas
from game.ui.table.sheets.summary_rows import summary_rows
from tests.driver.positions import found
from tests.driver.tours.table import called_in_vain, short_of_a_stop


@pytest.fixture
def shown(driver, monkeypatch):
    """Gives the texts on the screen."""

    def texts():
        drawn = []
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "text", lambda _canvas, text, *_, **__: drawn.append(text))
            driver.app.canvas.forget_memos()
            driver.tick()
        return drawn

    return texts


def test_a_round_that_nobody_wins_shows_how_near_each_came(driver):
    match = called_in_vain()
    driver.sit_at(match)
    stage = driver.table.stage
    theirs, yours = summary_rows(stage, match.result.rounds[-1])
    assert (yours.whose, yours.title, yours.note) == ("You", "Poetry Ribbons", "Called, and added nothing")
    assert (theirs.title, theirs.note, theirs.missing) == ("Three Brights", "1 card short", ("3-1",))
    assert set(theirs.cards) - set(stage.board.captured[1]) == {"3-1"}


def test_a_near_miss_lacks_no_card_that_the_other_side_took(driver):
    match = called_in_vain()
    driver.sit_at(match)
    stage = driver.table.stage
    stage.board.captured[0].append(Card("3-1"))
    theirs = summary_rows(stage, match.result.rounds[-1])[0]
    assert theirs.title != "Three Brights" and not set(theirs.missing) & set(stage.board.captured[0])


@pytest.mark.parametrize(
    ("cards_left", "calls", "said"),
    [
        (False, 0, ["With no card left in hand, a yaku stops the round."]),
        (True, 1, ["These rules allow no further call, so the round stops."]),
        (True, 0, []),
    ],
)
def test_a_stop_that_was_no_choice_is_explained(driver, shown, cards_left, calls, said):
    def stopped(match):
        view = match.view(0)
        won = match.phase is Phase.DEAL and match.result.rounds[-1].winner == 0 and view.captured[0]
        return won and (bool(view.hand), view.koikoi[0]) == (cards_left, calls)

    driver.sit_at(found(stopped, Rules(koikoi_limit=1)))
    assert [text for text in shown() if "stops" in text] == said


def test_the_match_is_not_given_away_behind_the_last_summary(driver, shown):
    driver.sit_at(found(lambda match: match.finished, Rules()))
    assert "See the result" in shown() and "Match over" not in shown()
    driver.click("next")
    assert "Match over" in shown()


def test_a_yaku_too_small_to_stop_on_says_so(driver, shown):
    driver.sit_at(short_of_a_stop())
    driver.click("hand:8-1")
    driver.until(lambda: isinstance(driver.table.stage.acted, YakuMade))
    assert any(text.endswith("5 points; a stop needs 7") for text in shown())
