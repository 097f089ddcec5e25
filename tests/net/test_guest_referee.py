"""The host's steps and the guest's referee, with no connection between them."""

import json
import random
import re

import pytest

from game.engine import InvalidInput, Rules
from game.net.guest_referee import GuestReferee
from game.net.messages import Reason, Refused
from game.net.steps import StepEncoder, commitment
from game.play.board import Board
from tests.fuzzing import damaged_json
from tests.support import positions


def told(seed, rules):
    """Each position of a random match, with its step as it arrives and the referee that is to take it."""
    encoder = None
    for match in positions(seed, rules):
        if not encoder:
            encoder = StepEncoder(match)
            cut = [["2-1", "1-1"] if match.first_dealer else ["1-1", "2-1"]]
            referee = GuestReferee(match.rules, match.players, {"cut": cut})
        yield match, json.loads(json.dumps(encoder.step())), referee


def take(referee, step):
    (referee.deal if step.get("kind") == "deal" else referee.move)(step)


def cutting(seed):
    rules = Rules.random(random.Random(seed))
    return rules.replace(first_dealer="cut", rounds=2, hand_four="score", hand_pairs="score")


def test_the_guest_learns_exactly_its_view_and_events():
    endings = set()
    # The last two deal a hand that wins at once.
    for seed in (*range(12), 52, 59):
        for match, step, referee in told(seed, cutting(seed)):
            take(referee, step)
            assert referee.view == match.view(1)
            assert referee.events[1:] == match.events(1)
            if "reveal" not in step:
                assert not set(re.findall(r'"(\d+-\d)"', json.dumps(step))) & set(match.view(1).unseen)
        assert referee.settled.record == match.record
        endings |= {result.end for result in match.result.rounds}
    assert endings == {"stop", "exhausted", "dealt"}


def test_a_completed_match_looks_the_same_from_the_guests_seat_and_has_other_cards():
    differed = 0
    for match, step, referee in told(1, cutting(1)):
        take(referee, step)
        completed = referee.completed(random.Random(0))
        assert completed.view(1) == match.view(1)
        differed += completed.record != match.record
    assert differed > 10


def last_step(seed=2):
    for match, step, referee in told(seed, Rules(first_dealer="cut")):
        if "reveal" in step:
            return match, step, referee
        take(referee, step)
    raise AssertionError


def test_a_deal_that_was_changed_after_its_commitment_is_caught():
    _match, step, referee = last_step()
    stock = step["reveal"]["stock"]
    stock[-1], stock[-2] = stock[-2], stock[-1]
    with pytest.raises(Refused, match=Reason.DEAL_CHANGED):
        take(referee, step)


def test_a_host_that_plays_other_cards_than_it_committed_to_is_caught():
    for match, step, referee in told(2, Rules(first_dealer="cut")):
        if step["kind"] == "deal":
            real = match.record.rounds[0].deal
            promised = type(real)(real.hands, real.field, real.stock[::-1])
            step["commitment"] = commitment(promised, "salt")
        if "reveal" in step:
            step["reveal"] |= {"stock": list(promised.stock), "salt": "salt"}
            with pytest.raises(Refused, match=Reason.DEAL_CHANGED):
                take(referee, step)
            return
        take(referee, step)
    raise AssertionError


def test_a_round_cannot_end_with_its_deal_kept_shut():
    _match, step, referee = last_step()
    del step["reveal"]
    with pytest.raises(Refused):
        take(referee, step)


def test_a_damaged_step_is_refused_without_harm_or_else_leaves_a_legal_match():
    refused = taken = 0
    for seed in range(40):
        rng = random.Random(seed)
        for _match, step, referee in told(seed, cutting(seed)):
            before = list(referee.events)
            try:
                take(referee, json.loads(damaged_json(step, rng)))
            except InvalidInput:
                refused += 1
                assert referee.events == before
                take(referee, step)
            else:
                taken += 1
                Board(referee.settled.rules, referee.events)
                assert referee.completed(rng).view(1) == referee.view
                break
    assert refused > 80 and taken > 10
