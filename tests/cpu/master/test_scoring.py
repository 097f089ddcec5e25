import random

import numpy as np

from game.cpu.master import months as m
from game.cpu.master.scoring import Piles, Terms, payout, round_terms
from game.engine import DECK, Kind, Rules, scoring
from game.engine.cards import bits


def test_bases_and_payouts_are_the_engines_under_any_rules():
    rng = random.Random(0)
    columns, tables, calls, expected = [], [], [], []
    for _ in range(1500):
        rules, number = Rules.random(rng), rng.randint(1, 14)
        deck, size = rng.sample(DECK, 48), rng.randint(4, 40)
        piles, field, called = (deck[:size], deck[size:]), deck[:8], (rng.randrange(7), rng.randrange(2))
        scorer = scoring.scorer(rules, number)
        bases = [scorer.total(scorer.yaku(bits(piles[side]), called[side] > 0)) for side in (0, 1)]
        expected.append([*bases, scoring.payout(rules, bases[0], *called, tuple(field)).points])
        columns.append(round_terms(rules.as_dict(), number, sum(card.kind is Kind.BRIGHT for card in field)))
        tables.append([m.MINE if card in piles[0] else m.THEIRS for card in DECK])
        calls.append(called)

    terms, calls = Terms(np.array(columns).T), np.array(calls).T
    bases = Piles(m.encode(np.array(tables)), terms).bases(calls)
    assert np.column_stack([*bases, payout(bases[0], *calls, terms)]).tolist() == expected
