"""A seat's own copy of a match, fed by a referee that may lie."""

import json
import random

import pytest

from game.engine import Match, Rules
from game.net.protocol import Refused, Terms
from game.net.seat_match import SeatMatch
from game.net.server.referee import Referee
from tests.fuzzing import damaged_json, fuzz


def refereed(terms, rng):
    """Yields the referee after each step."""
    referee = Referee(terms)
    referee.start(rng)
    while not referee.match.finished:
        if (seat := referee.match.to_move) is None:
            referee.deal(rng)
        elif terms.teaching and len(referee.match.view(seat).history) > 1 and rng.random() < 0.1:
            referee.take_back(rng.randrange(2))
        else:
            referee.play(seat, rng.choice(referee.match.legal_moves))
        yield referee


def follow(terms, seat, steps):
    match = SeatMatch("", terms, ("A", "B"), seat, steps[0])
    for step in steps[1:]:
        match.take(step)
    return match


def one_round(seed=1):
    *_, referee = refereed(terms := Terms(Rules(rounds=1, first_dealer="cut")), random.Random(seed))
    return terms, [json.loads(step) for step in referee.told[1]]


@pytest.mark.parametrize("seed", range(16))
def test_a_seat_sees_what_the_referee_would_show_it(seed):
    rng, seat, match = random.Random(seed), seed % 2, None
    terms = Terms(Rules.random(rng).replace(rounds=2, tie="first_dealer"), teaching=seed % 4 > 1)
    for referee in refereed(terms, rng):
        match = match or follow(terms, seat, [json.loads(referee.told[seat][0])])
        match.take(json.loads(referee.told[seat][-1]))
        seen = referee.match.events(None if terms.teaching else seat)
        assert match.events[-len(seen) :] == seen and match.view == referee.match.view(seat)
    assert match.record == referee.match.record and match.finished
    assert Referee.restored(terms, referee.unstored).told == referee.told


def test_cards_changed_in_mid_round_are_noticed():
    terms, steps = one_round()
    stock = steps[-1]["reveal"]["stock"]
    stock[-1], stock[-2] = stock[-2], stock[-1]
    match = follow(terms, 1, steps[:-1])
    before = list(match.events)
    with pytest.raises(Refused, match="deal_changed"):
        match.take(steps[-1])
    assert match.events == before


def test_damaged_steps_are_refused_or_make_a_legal_match():
    terms, steps = one_round()

    def read(text):
        Match.from_record(follow(terms, 1, json.loads(text)).completed().record)

    def damage(rng):
        at = rng.choice((0, 1, 2, 3, len(steps) - 1))
        return json.dumps([*steps[:at], json.loads(damaged_json(steps[at], rng))])

    fuzz(read, damage, 200)
