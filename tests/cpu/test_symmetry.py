"""Equal positions get equal answers. The symmetries are written out here, and the referee confirms them."""

import random
from dataclasses import replace

import pytest

from game.cpu.analysis import analyse
from game.cpu.contrast import Claim, contrast
from game.cpu.deep import deep_analysis
from game.cpu.review import quick_review
from game.cpu.symmetry import Renaming, canonical
from game.engine import DECK, Card, Deal, Kind, Match, Rules
from game.engine.cards import bits, of_month
from game.engine.record import RoundRecord
from game.engine.scoring import scorer
from tests.support import positions, random_match

NO_CUP = {"flower_viewing": 0, "moon_viewing": 0, "sake_cup": "animal", "boar_deer_butterfly": 0}
SYMMETRIES = [
    (Rules.preset("classic"), {4: 5, 5: 4, 6: 10, 10: 6}),
    (Rules(flower_viewing=0, any_month=4, six_ribbons=6, sake_cup="either"), {1: 3, 3: 1, 4: 5, 5: 4}),
    (Rules(**NO_CUP, plain_ribbons=6), {4: 9, 9: 5, 5: 6, 6: 7, 7: 10, 10: 4}),
    (Rules(**NO_CUP, red_ribbons=0, blue_ribbons=0), {2: 9, 9: 7, 7: 2}),
]


def renaming(months):
    """The months moved, and each month's chaff reversed."""
    cards = {}
    for month in range(1, 13):
        new = of_month(months.get(month, month))
        chaff = [card for card in new if card.kind is Kind.CHAFF]
        cards |= zip(of_month(month), [*new[: -len(chaff)], *chaff[::-1]], strict=True)
    return Renaming(cards, {})


def renamed(record, names):
    def each(cards):
        return tuple(map(names.move, cards))

    rounds = (
        RoundRecord(Deal(tuple(map(each, deal.hands)), each(deal.field), each(deal.stock)), each(moves))
        for deal, moves in ((played.deal, played.moves) for played in record.rounds)
    )
    return replace(record, rounds=tuple(rounds))


@pytest.mark.parametrize(("rules", "months"), SYMMETRIES)
def test_a_renamed_match_gets_the_same_review_and_hints(rules, months):
    match, names = random_match(2, rules.replace(rounds=1)), renaming(months)
    other = renamed(match.record, names)
    assert Match.from_record(other).result.scores == match.result.scores
    first, second = quick_review(match.record), quick_review(other)
    assert len(first.decisions) > 6
    assert (first.graph, first.seats) == (second.graph, second.seats)
    assert [each.loss for each in first.decisions] == [each.loss for each in second.decisions]
    for each in first.decisions[:6]:
        views = [Match.from_record(one.until(1, each.index)).view(each.seat) for one in (match.record, other)]
        values = [{value.move: value.win_chance for value in analyse(view)} for view in views]
        assert {names.move(move): chance for move, chance in values[0].items()} == values[1]
    late = next(each for each in reversed(first.decisions) if each.loss_error)
    views = [Match.from_record(one.until(1, late.index)).view(late.seat) for one in (match.record, other)]
    pairs = (late.best, late.move), (names.move(late.best), names.move(late.move))
    deep = [deep_analysis(view, pair, 256).gap(*pair) for view, pair in zip(views, pairs, strict=True)]
    assert deep[0] == deep[1] and deep[0].error
    said = [contrast(view, *pair) for view, pair in zip(views, pairs, strict=True)]
    assert [each[0] for each in said[0].claims] == [each[0] for each in said[1].claims]
    assert [each.chances for each in said[0].claims if isinstance(each, Claim)] == [
        each.chances for each in said[1].claims if isinstance(each, Claim)
    ]
    assert (said[1].better.move, said[1].worse.move) == tuple(names.move(each.move) for each in said[0][:2])


def test_moves_that_mirror_each_other_are_worth_the_same():
    match = Match(Rules.preset("classic"))
    match.deal(
        Deal.stacked(
            "4-3 5-4 1-3 2-3 3-3 7-3 8-3 9-3",
            "1-4 2-4 3-4 7-4 8-4 9-4 6-3 12-4",
            "4-1 5-1 1-2 2-2 11-4 12-2 7-1 8-2",
        )
    )
    values = {each.move: each.win_chance for each in analyse(match.view(0))}
    assert values["4-3"] == values["5-4"] != values["2-3"]


def test_the_canonical_order_changes_no_score():
    moved = 0
    for seed in range(60):
        rng = random.Random(seed)
        rules = Rules.random(rng).replace(**NO_CUP if seed % 2 else {})
        view = next(match for match in positions(seed, rules) if match.legal_moves).view(0)
        names, score = canonical(view).renaming, scorer(rules, view.round)
        moved += any(card.month != Card(names.move(card)).month for card in DECK)
        for _ in range(30):
            held = rng.sample(DECK, 24)
            expected = {names.yaku.get(key, key): points for key, points in score.yaku(bits(held)).items()}
            assert score.yaku(bits(names.pile(held))) == expected
    assert moved > 20
