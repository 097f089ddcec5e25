import random

import numpy as np
import pytest

from game.cpu.master import months as m
from game.cpu.master.scoring import round_terms
from game.cpu.master.seat import network, position_of
from game.cpu.master.simulator import Rounds
from game.cpu.master.stakes import RESULTS
from game.cpu.master.turns import end_turns
from game.engine import DECK, Deal, Kind, Match, Phase, Rules
from tools.train.situations import both_seats

ONLY = np.zeros(1, dtype=int)


def pick(match, rounds, card, rng):
    """Takes one of two matches at random, in the engine; returns the simulator's option for it."""
    option = rng.randrange(2)
    code = rounds.mover.months[0, card >> 2]
    if not m.TWO_MATCH[code]:
        return ONLY
    match.play(DECK[card // 4 * 4 + m.TAKEN[code, option]])
    return np.array([option])


@pytest.mark.parametrize("seed", range(60))
def test_the_simulator_agrees_with_the_engine_move_for_move(seed):
    rng = random.Random(seed)
    rules = Rules.random(rng).replace(
        hand_four="play", hand_pairs="play", field_four="redeal", field_pairs="play"
    )
    match, deal = Match(rules), Deal.shuffled(rules, rng)
    match.deal(deal)
    decks = np.array([[card.number for card in (*deal.hands[0], *deal.hands[1], *deal.field, *deal.stock)]])
    brights = sum(card.kind is Kind.BRIGHT for card in deal.field)
    stakes = both_seats(round_terms(rules.as_dict(), 1, brights)[None], (RESULTS[None] > 0) * 1.0)
    rounds = Rounds.dealt(decks, stakes)
    while not match.result.rounds:
        assert rounds.live[0]
        for ours, seat in (rounds.mover, match.to_move), (rounds.waiter, 1 - match.to_move):
            seen = position_of(match.view(seat))
            for name in (
                "months",
                "tells",
                "calls",
                "called_last",
                "clock",
                *["old_base"] * (seat == match.to_move),
            ):
                assert np.array_equal(getattr(ours, name), getattr(seen, name))

        card = rng.choice(match.legal_moves)
        match.play(card)
        rounds = rounds.playing(np.array([card.number]), pick(match, rounds, card.number, rng))
        rounds = rounds.drawing(pick(match, rounds, rounds.top_card[0], rng))
        ending = end_turns(network(), rounds.mover, stakes)
        assert (match.phase is Phase.DECIDE) == (ending.may_stop & ending.may_go_on)[0]
        if match.phase is Phase.DECIDE:
            assert ending.pays[0] == match.view(match.to_move).payout(match.to_move).points
            match.play("koikoi")
        rounds = rounds.ending_turn(ending.may_stop, ~ending.may_go_on, ending.pays, stakes)
    (ended,) = match.result.rounds
    assert rounds.result[0] == ended.points * (1 if ended.winner == ended.dealer else -1)
