"""Each claim is held against the position, or against playouts of other deals than it was made from."""

from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import numpy as np
import pytest

from game.cpu.advice import advise
from game.cpu.analysis import analyse
from game.cpu.contrast import Claim, Contrast, Named, Says, contrast
from game.cpu.contrast.effects import risk_in_all
from game.cpu.contrast.merits import Merits
from game.cpu.contrast.outcomes import THEY, YOU
from game.cpu.contrast.plays import Play
from game.cpu.deep import DeepAnalysis, DeepValue
from game.cpu.reasons import Why, reason
from game.cpu.symmetry import canonical
from game.engine import DECK, Card, Deal, Match, Phase, Rules
from game.locale import set_language
from game.play.adviser import Line
from game.store.settings import Settings
from game.ui.table.overlays.coach.hints import Hints
from game.ui.table.overlays.coach.move_rows import chance
from game.ui.table.overlays.replay.choice import Choice
from game.ui.text.reason_words import explanation
from tests.cpu.test_deep import view_at
from tests.support import positions
from tools.coach.claims import COMPARE_NOTHING, recount


def told(view, first=0.55, second=0.5):
    """Of the two legal moves, when they are shown with these chances, whatever the network makes of them."""
    shown = DeepAnalysis(tuple(map(DeepValue, view.legal, (first, second), (0, 0))), {}, 0, 1)
    return contrast(view, *view.legal, shown)


def worded(view, *chances):
    return explanation(told(view, *chances), Settings())


def test_the_card_that_can_wait_is_told_from_the_one_that_cannot():
    match = Match(Rules())
    hands = "1-2 1-3 1-4 9-3 4-3 5-3 6-3 7-3", "8-3 2-4 3-4 4-4 5-4 6-4 7-4 10-4"
    match.deal(Deal.stacked(*hands, "1-1 9-1 8-1 2-3 10-3 11-3 12-3 12-4", "11-4 12-2 2-2 2-1"))
    for move in "4-3", "8-3", "12-3":
        match.play(move)
    said = told(replace(match.view(0), legal=(Card("9-3"), Card("1-3"))))
    assert said.is_telling and said.cards == ("1-1", "9-1")
    waits, merit, effect = (explanation(said._replace(claims=(each,)), Settings()) for each in said.claims)
    assert waits == "The Crane and Sun can wait: no Pine card is left for the opponent. The Sake Cup cannot."
    assert merit.endswith("the opponent, who has 1 of the 2 cards for Moon Viewing.")
    assert "with Moon Viewing" in effect and effect.endswith("after taking the Crane and Sun.")


def opening(hand, field, *legal, **changes):
    """The first turn of a round, with two moves to choose from."""
    others = [card for card in DECK if card not in f"{hand} {field}".split()]
    match = Match(Rules())
    match.deal(Deal.stacked(hand, " ".join(others[::4][:8]), field, ""))
    return replace(match.view(0), legal=tuple(map(Card, legal)), **changes)


HAND, FIELD = "1-1 2-3 3-3 4-2 5-3 10-1 10-3 11-4", "1-3 4-3 6-3 7-3 8-3 10-2 11-1 12-3"


def merits_of(view, outcomes=None):
    return Merits(view, *(Play.of(view, move) for move in view.legal), outcomes)


def test_a_capture_goes_by_the_card_spoken_of_and_no_chaff_hides_a_better_one():
    view = opening(HAND, FIELD, "1-1", "5-3")
    crane, iris = (Play.of(view, move) for move in view.legal)
    assert crane.named(iris, None) == crane.named(iris, Card("1-1")) == Named("1-1", Card("1-1"))
    assert crane.named(iris, Card("1-3")) == Named("1-1", Card("1-3"), takes=True, tool=Card("1-1"))


def test_two_cards_at_risk_are_compared_by_one_measure_and_only_if_it_differs_clearly():
    def aside(*got):
        event = np.arange(100) < np.array(got)[:, None]
        outcomes = SimpleNamespace(gets_each=lambda *_: event)
        return merits_of(opening(HAND, FIELD, "11-4", "10-3"), outcomes)._waits(None)

    assert aside(75, 70) is None
    assert explanation(Contrast(Named("11-4"), Named("10-3"), (aside(75, 55),)), Settings()) == (
        "Secure the Rain Man first: if you wait you miss it 45% of the time, "
        "against 25% for the Maple Blue Ribbon."
    )


def test_a_hint_and_a_review_pass_over_the_twin_of_the_best_move():
    lines = Line("1-3", (), 0.6), Line("1-4", (), 0.6), Line("2-3", (), 0.5), Line("3-3", (), 0.4)
    hints = Hints(None, Settings())
    hints.advice = list(lines)
    assert hints._compared == Choice("1-3", "1-3", lines, None, None, None).compared == (lines[0], lines[2])
    assert Choice("1-4", "1-4", lines, None, None, None).compared == lines[:2]


def third_turn(*legal):
    """The seat has the sake cup, seven chaff and the last two maples."""
    match = Match(Rules())
    hands = "9-1 2-3 10-1 10-3 8-3 5-3 1-1 4-2", "10-4 1-3 4-3 5-4 7-3 11-2 12-1 8-1"
    match.deal(Deal.stacked(*hands, "9-3 2-4 3-4 6-4 8-4 10-2 7-4 11-1", "3-3 12-3 6-3 1-2"))
    for move in "9-1", "10-4", "2-3", "7-3":
        match.play(move)
    return replace(match.view(0), legal=tuple(map(Card, legal)))


def test_only_the_chances_shown_make_a_tie_and_what_holds_for_both_is_said_once():
    view = third_turn("10-1", "10-3")
    assert told(view, 0.501, 0.5).claims[0] == Claim(Says.CLOSE)
    assert worded(view, 0.501, 0.5).endswith(
        "No Maple card is left for the opponent: discard either, and take it later with the other."
    )
    view = third_turn("8-3", "5-3")
    assert told(view, 0.501, 0.5).claims[:2] == (Claim(Says.CLOSE), Claim(Says.SCORES_NOW, yaku="chaff"))
    assert worded(view, 0.57, 0.5).startswith("Taking the Susuki Grass Chaff scores Chaff at once.")


def test_a_tie_says_that_the_first_moves_capture_can_wait():
    view = opening("3-2 10-3 4-3 6-3 7-2 7-3 1-3 2-3", "3-1 3-3 3-4 10-1 8-1 9-3 12-2 11-2", "3-2", "10-3")
    assert worded(view, 0.501, 0.5).startswith(
        "Nearly equal, so either will do. The Curtain can wait: no Cherry card is left for the opponent. "
        "The Deer cannot."
    )


@pytest.mark.parametrize(
    ("lost", "won", "said"),
    [
        ((40, 39), (50, 50), [Says.NO_RISKIER]),
        ((40, 20), (50, 30), [Says.RISK_REPAID]),
        ((40, 20), (50, 50), []),
    ],
)
def test_a_risky_discard_in_a_tie_is_weighed_by_the_whole_round(lost, won, said):
    for step, first_is_risky in ((1, True), (-1, False)):
        counts = {THEY: np.array(lost[::step]), YOU: np.array(won[::step])}
        outcomes = SimpleNamespace(wins=lambda side, counts=counts: np.arange(100) < counts[side][:, None])
        claims = risk_in_all(outcomes, first_is_risky)
        assert [each.says for each in claims] == said
        assert all(each.chances[0] > each.chances[1] and each.for_worse != first_is_risky for each in claims)


def test_behind_in_the_last_round_a_reason_counts_only_a_win_that_is_large_enough():
    view = replace(third_turn("8-3", "5-3"), round=3, scores=(0, 6))
    claims = told(view, 0.3, 0.2).claims
    assert any(each.says in (Says.LAST_CHANCE, Says.YOU_CATCH_UP) and each.number == 7 for each in claims)
    assert not any(each.says in (Says.YOU_SCORE, Says.YOU_WIN) for each in claims)


def test_a_match_all_but_decided_is_said_to_be():
    view = third_turn("8-3", "5-3")
    assert told(view, 0.99, 0.97).claims[0] == Claim(Says.NEARLY_WON)
    assert told(view, 0.01, 0.005).claims[0] == Claim(Says.NEARLY_LOST)


def test_no_warning_of_chaff_where_either_discard_may_give_one():
    view = opening("1-2 5-2 2-3 3-3 4-2 10-1 10-3 11-4", FIELD.replace("1-3", "9-3"), "1-2", "5-2")
    merits = merits_of(view)
    (chaff,) = (each for each in merits._open_yaku(THEY) if each.key == "chaff")
    assert merits._denial(Card("5-3"), chaff) is None


def test_the_sake_cup_is_named_where_it_counts_as_chaff():
    view = third_turn("8-3", "5-3")
    view = replace(
        view, captured=(tuple(each for each in view.captured[0] if each.month != 2), view.captured[1])
    )
    merits = Merits(view, *(Play.of(third_turn(*view.legal), move) for move in view.legal), None)
    (chaff,) = (each for each in merits._open_yaku(YOU) if each.key == "chaff")
    said = Contrast(Named("8-3", Card("8-3")), Named("5-3"), (merits._step(Card("8-3"), chaff),))
    assert explanation(said, Settings()).endswith("8 of the 10 cards for Chaff, counting the Sake Cup.")


def test_ties_in_real_play_repeat_nothing_and_name_every_discard_that_could_give_away_a_yaku():
    seen = set()
    for match in islice(positions(5, Rules(rounds=3)), 150):
        view = canonical(match.view(match.to_move or 0)).view
        if view.phase is Phase.PLAY and 10 <= len(view.history) <= 13:
            view = replace(view, legal=view.legal[:2])
            claims = (said := told(view, 0.5, 0.5)).claims
            assert claims[0].says in (Says.CLOSE, Says.ALIKE) and len(claims) <= 7
            risky = {move for move in view.legal if reason(view, move).why is Why.RISKS}
            named = {each.card for each in claims if each.says is Says.RISKS}
            assert named == risky or claims[0].says is Says.ALIKE
            sentences = [explanation(said._replace(claims=(each,)), Settings()) for each in claims]
            assert len({each.partition(" brings ")[2] or each for each in sentences}) == len(claims)
            seen |= {each.says for each in claims}
    assert {Says.RISKS, Says.FEEDS, Says.BUILDS} <= seen


def with_piles(view, own, theirs):
    piles = (tuple(map(Card, each.split())) for each in (own, theirs))
    return replace(view, captured=tuple(piles))


def test_a_discard_is_told_by_who_can_take_it_and_what_that_would_make():
    view = opening(HAND, FIELD, "2-3", "5-3")
    view = with_piles(view, "", "5-2 5-4 1-4 3-4 4-4 6-4 7-4 8-4 12-4")
    plays = [Play.of(view, move) for move in view.legal]
    plum, iris = (Merits(view, *each, None).plain() for each in (plays, plays[::-1]))
    said = Contrast(Named("5-3"), Named("2-3"), (iris, plum))
    assert explanation(said, Settings()) == (
        "Only the unseen Eight-Plank Bridge can take your Iris Chaff, which would bring the opponent to 9 of "
        "the 10 cards for Chaff. Discarding the Plum Chaff is a risk: the unseen Plum Chaff could take it "
        "and score Chaff."
    )


def test_discarding_a_needed_card_or_passing_over_a_capture_is_answered():
    event = np.arange(100) < np.array([[60], [70]])
    outcomes = SimpleNamespace(gets=lambda *_: event, wins_with=lambda *_: event)
    view = opening(HAND.replace("10-3", "9-3"), FIELD.replace("10-2", "12-2"), "10-1", "5-3")
    assert merits_of(view, outcomes).doubt() == Claim(Says.STILL_GETS, Card("11-1"), chances=(0.6, 0.7))
    view = with_piles(view, "6-1 7-1", "")
    assert merits_of(view, outcomes).doubt() == Claim(Says.NO_MATCH, Card("10-1"), chances=(0.6, 0.7))


def test_a_card_whose_month_is_held_twice_is_never_said_to_be_urgent():
    view = with_piles(opening(HAND, FIELD, "10-1", "1-1"), "1-2 1-4", "")
    assert merits_of(view)._waits(Card("10-1")) == Claim(Says.CAN_WAIT, Card("1-1"))


@pytest.mark.parametrize(("move", "verdict"), [("stop", "Stop"), ("koikoi", "Play on")])
def test_the_koikoi_choice_begins_with_the_move_that_is_shown_best(move, verdict):
    view = replace(view_at(9, Phase.DECIDE, Rules(rounds=3), drawn=True), round=1, scores=(0, 0))
    view = replace(view, legal=tuple(sorted(view.legal, key=lambda each: each != move)))
    assert worded(view).startswith(verdict)
    assert worded(view, 0.501, 0.5).startswith("Nearly equal, so either will do. A stop makes sure of")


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
    assert (chance(stop.win_chance), chance(0.99999)) == ("100.0%", "99.9%")


@pytest.mark.parametrize("language", ["en", "ja", "ko"])
def test_every_claim_has_a_sentence_of_its_own(language):
    set_language(language)
    moves = Named("8-3", Card("8-1"), takes=True), Named("2-3", Card("2-3"), discards=True)
    claims = [Claim(says, Card("8-1"), "moon_viewing", (0.3, 0.1), 2, Card("8-4"), 3) for says in Says]
    said = {explanation(Contrast(*moves, (claim,)), Settings()) for claim in claims}
    assert len(said) == len(Says) and not any("{" in each for each in said)
