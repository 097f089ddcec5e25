import pytest

from game.engine import Deal, IllegalMove, InvalidInput, Match, Record, RuleError, Rules
from tests.support import random_match


def spoiled(change):
    data = random_match(1, Rules()).record.to_json()
    change(data)
    return data


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r.update(format="chess"), "unknown format 'chess'"),
        (lambda r: r.update(version=2), "unknown version 2"),
        (lambda r: r.update(version=True), '"version" must be a whole number'),
        (lambda r: r.update(first_dealer=2), '"first_dealer" must be from 0 to 1'),
        (lambda r: r["rules"].update(roundz=3), "unknown rule 'roundz'; did you mean rounds"),
        (lambda r: r["rules"].update(rounds=True), "rounds cannot be True"),
        (lambda r: r["rules"].update(rounds=2), "round 3: the match is already over"),
        (lambda r: r["rounds"][1]["deal"]["stock"].pop(), "round 2: the deal is split 8, 8, 8, 23"),
        (lambda r: r["rounds"][0]["deal"].update(field=["1-1"] * 8), "round 1: the deal has 1-1 twice"),
        (lambda r: r["rounds"][0]["moves"].pop(), "round 2: round 1 is not finished"),
        (lambda r: r["rounds"][0]["moves"].insert(0, "stop"), "round 1, move 1: stop is not legal"),
        (lambda r: r["rounds"][0]["moves"].insert(1, "13-1"), "round 1, move 2: '13-1' is not a card"),
        (lambda r: r["rounds"][0]["moves"].append("stop"), r"round 1, move \d+: the round is already over"),
    ],
)
def test_a_bad_record_is_refused_by_place(change, message):
    with pytest.raises(InvalidInput, match=message):
        Match.from_record(Record.from_json(spoiled(change)))


def test_a_deal_that_the_rules_would_redeal():
    deal = Deal.stacked(
        "1-1 1-2 1-3 1-4 2-1 3-1 4-1 5-1",
        "2-2 3-2 4-2 5-2 6-2 7-2 8-2 9-2",
        "6-1 7-1 8-1 9-1 10-1 11-1 12-1 12-2",
    )
    with pytest.raises(InvalidInput, match="hand_four = redeal"):
        Match().deal(deal)
    match = Match(Rules(hand_four="score"))
    match.deal(deal)
    assert match.result.rounds[0].yaku == {"hand_four": 6}


def test_an_illegal_move_is_told_from_nonsense_and_changes_nothing():
    match = Match()
    match.deal()
    before = match.view(0)
    with pytest.raises(IllegalMove):
        match.play(before.field[0])
    with pytest.raises(InvalidInput) as nonsense:
        match.play("pass")
    assert not isinstance(nonsense.value, IllegalMove)
    assert match.view(0) == before


@pytest.mark.parametrize(
    ("changes", "keys"),
    [
        ({"bust": True, "start_score": 5}, {"bust", "payment"}),
        ({"bust": True, "payment": "transfer", "start_score": 5, "handicap": -5}, {"bust", "handicap"}),
        ({"target_score": 10, "start_score": 10}, {"target_score", "start_score"}),
    ],
)
def test_a_contradiction_names_both_rules(changes, keys):
    with pytest.raises(RuleError) as refusal:
        Rules(**changes)
    assert keys <= set(refusal.value.keys)
    assert all(key in str(refusal.value) for key in keys)
