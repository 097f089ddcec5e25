"""Each claim is held against the position, or against playouts of other deals than it was made from."""

from dataclasses import replace

import pytest

from game.cpu.advice import advise
from game.cpu.analysis import analyse
from game.cpu.contrast import Claim, Contrast, Named, Says, contrast
from game.cpu.symmetry import canonical
from game.engine import Card, Deal, Match, Phase, Rules
from game.locale import set_language
from game.store.settings import Settings
from game.ui.text.reason_words import explanation
from tests.cpu.test_deep import view_at
from tests.support import positions
from tools.coach.claims import COMPARE_NOTHING, recount


def test_the_card_that_can_wait_is_told_from_the_one_that_cannot():
    match = Match(Rules())
    hands = "1-2 1-3 1-4 9-3 4-3 5-3 6-3 7-3", "8-3 2-4 3-4 4-4 5-4 6-4 7-4 10-4"
    match.deal(Deal.stacked(*hands, "1-1 9-1 8-1 2-3 10-3 11-3 12-3 12-4", "11-4 12-2 2-2 2-1"))
    for move in "4-3", "8-3", "12-3":
        match.play(move)
    view = replace(match.view(0), legal=(Card("1-3"), Card("9-3")))
    said = contrast(view, "1-3")
    assert said == contrast(view, "9-3") and said.is_telling and said.cards == ("1-1", "9-1")
    assert explanation(said, Settings()).startswith(
        "The Crane and Sun can wait: the opponent has no Pine to match. The Sake Cup cannot wait"
    )
    assert "opponent's chance to win this round with Moon Viewing" in explanation(said, Settings())


def test_the_chances_that_are_claimed_come_true_in_fresh_deals():
    counted = 0
    for match in positions(4, Rules(rounds=3)):
        view = canonical(match.view(match.to_move or 0)).view
        if view.phase is Phase.PLAY and 9 <= len(view.history) <= 13:
            said = contrast(view, analyse(view)[-1].move)
            for claim, fresh in recount(view, said, batches=1):
                assert claim.chances == pytest.approx(fresh, abs=0.14)
                assert claim.says in COMPARE_NOTHING or (claim.chances[0] > claim.chances[1]) == (
                    fresh[0] > fresh[1]
                )
                counted += 1
        if counted > 8:
            break
    assert counted > 8


def test_a_stop_that_wins_the_match_needs_no_other_reason():
    view = view_at(9, Phase.DECIDE, Rules(rounds=1), drawn=True)
    stop, call = advise(view).options
    assert (stop.move, stop.reason) == ("stop", call.reason)
    assert explanation(stop.reason, Settings()) == "Stopping now wins the match."


@pytest.mark.parametrize("language", ["en", "ja", "ko"])
def test_every_claim_has_a_sentence_of_its_own(language):
    set_language(language)
    moves = Named("8-3", Card("8-1"), takes=True), Named("2-3", Card("2-3"), discards=True)
    claims = [Claim(says, Card("8-1"), "moon_viewing", (0.3, 0.1), 2, Card("8-4"), 3) for says in Says]
    said = {explanation(Contrast(*moves, (claim,)), Settings()) for claim in claims}
    assert len(said) == len(Says) and not any("{" in each for each in said)
