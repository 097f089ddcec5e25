"""Each claim is held against the position, or against playouts of other deals than it was made from."""

from dataclasses import replace

import pytest

from game.cpu.advice import advise
from game.cpu.analysis import analyse
from game.cpu.contrast import Claim, Contrast, Named, Says, contrast
from game.cpu.contrast.cards import Fates, Play
from game.cpu.contrast.outcomes import THEY, YOU, Outcomes
from game.cpu.symmetry import canonical
from game.engine import DECK, Card, Deal, Match, Phase, Rules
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


def opening(hand, field, *legal, **changes):
    """The first turn of a round, with two moves to choose from."""
    others = [card for card in DECK if card not in f"{hand} {field}".split()]
    match = Match(Rules())
    match.deal(Deal.stacked(hand, " ".join(others[::4][:8]), field, ""))
    return replace(match.view(0), legal=tuple(map(Card, legal)), **changes)


HAND, FIELD = "1-1 2-3 3-3 4-2 5-3 10-1 10-3 11-4", "1-3 4-3 6-3 7-3 8-3 10-2 11-1 12-3"


def test_a_capture_goes_by_its_best_card_and_none_in_hand_is_to_be_captured():
    crane = explanation(contrast(opening(HAND, FIELD, "1-1", "5-3"), "1-1"), Settings())
    assert "Crane" in crane and "Capture the Crane" not in crane
    assert "Pine Chaff" not in crane and "with Chaff" not in crane
    rain_man = contrast(opening(HAND, FIELD, "11-4", "5-3"), "11-4")
    assert "11-1" in (rain_man.better.card, rain_man.worse.card) and "11-4" not in rain_man.cards


def fates_of(view):
    plays = [Play.of(view, move) for move in view.legal]
    return Fates(view, *plays, Outcomes(view, view.legal, 1))


def third_turn(*legal):
    """The seat has the sake cup, seven chaff and the last two maples."""
    match = Match(Rules())
    hands = "9-1 2-3 10-1 10-3 8-3 5-3 1-1 4-2", "10-4 1-3 4-3 5-4 7-3 11-2 12-1 8-1"
    match.deal(Deal.stacked(*hands, "9-3 2-4 3-4 6-4 8-4 10-2 7-4 11-1", "3-3 12-3 6-3 1-2"))
    for move in "9-1", "10-4", "2-3", "7-3":
        match.play(move)
    return replace(match.view(0), legal=tuple(map(Card, legal)))


def test_a_point_that_holds_for_both_discards_is_given_for_neither():
    for legal in ("10-1", "10-3"), ("10-3", "10-1"):
        fates = fates_of(third_turn(*legal))
        assert fates.merit() == [] and fates.shared().says is Says.LAST_PAIR


def test_no_warning_of_chaff_where_either_discard_may_give_one():
    fates = fates_of(opening("1-2 5-2 2-3 3-3 4-2 10-1 10-3 11-4", FIELD.replace("1-3", "9-3"), "1-2", "5-2"))
    assert Says.FEEDS not in [claim.says for claim in fates._causes(Card("5-3"), THEY)]


def test_a_card_is_not_kept_for_the_like_of_what_it_can_take_now():
    view = opening(HAND, FIELD, "5-3", "4-2")
    assert not list(fates_of(view)._causes(Card("4-4"), YOU))


def test_the_sake_cup_is_named_where_it_counts_as_chaff_and_a_yaku_made_is_not_just_helped():
    fates = fates_of(third_turn("8-3", "5-3"))
    assert fates.merit() == [Claim(Says.SCORES_NOW, yaku="chaff")]
    said = Contrast(Named("stop"), Named("koikoi"), tuple(fates.nearness(YOU, "chaff")))
    assert explanation(said, Settings()) == "Counting the Sake Cup, you have 8 of the 10 cards for Chaff."


def test_a_match_all_but_won_is_said_to_be():
    said = contrast(opening(HAND, FIELD, "1-1", "5-3", scores=(150, 0)), "1-1")
    assert said.claims[0] == Claim(Says.NEARLY_WON) and len(said.claims) == 2


def test_a_point_for_the_worse_move_is_joined_as_a_contrast():
    moves = Named("8-3", Card("8-1"), takes=True), Named("2-2", Card("2-2"))
    claim = Claim(Says.FAVOURS, Card("2-2"), "ribbons", (0.3, 1), for_worse=True)
    said = explanation(Contrast(*moves, (claim,)), Settings())
    assert said == "Then again, playing the Plum Poetry Ribbon helps your Ribbons."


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
