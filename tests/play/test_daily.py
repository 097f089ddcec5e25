import hashlib
import json
import random
from datetime import date

import pytest

from game.engine import DECK, Match
from game.play import daily
from game.play.session import Session
from game.play.stable_random import StableRandom

DAY = date(2026, 12, 30)


def test_the_shuffle_is_as_the_docs_say():
    order = list(DECK)
    StableRandom("koikoi 20261230 round 1").shuffle(order)
    # From sha256sum and sort.
    assert " ".join(order[:8]) == "11-1 3-4 9-1 7-2 2-1 7-4 4-2 1-1"


def test_the_first_deal_is_that_shuffle_whatever_python_does(monkeypatch):
    for name in ("random", "getrandbits", "shuffle"):
        monkeypatch.setattr(random.Random, name, None)
    session = Session(daily.new_match(DAY))
    session.deal()
    assert " ".join(session.match.record.rounds[0].deal.hands[0]) == "11-1 3-4 9-1 7-2 2-1 7-4 4-2 1-1"


@pytest.mark.parametrize(
    ("day", "digest"),
    [
        (date(2026, 12, 30), "0902b0bf18ad4a54"),
        (date(2027, 1, 1), "ac99f1665b947515"),
        (date(2028, 2, 29), "dd7cea4758b139ba"),
    ],
)
def test_a_day_has_the_same_rules_deals_and_opponent_in_every_release(day, digest):
    record = daily.played_by("hard", day).to_json()
    assert hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:16] == digest


def test_the_deals_do_not_depend_on_the_play():
    careful, careless = (daily.played_by(level, DAY) for level in ("hard", "easy"))
    assert [each.moves for each in careful.rounds] != [each.moves for each in careless.rounds]
    assert [each.deal for each in careful.rounds] == [each.deal for each in careless.rounds]
    assert len({each.deal for each in careful.rounds}) == 3 and Match.from_record(careful).finished


def test_every_card_comes_first_about_as_often():
    firsts = dict.fromkeys(DECK, 0)
    for seed in range(2400):
        StableRandom(str(seed)).shuffle(order := list(DECK))
        firsts[order[0]] += 1
    # Chi-squared with 47 degrees of freedom passes 83 once in a thousand.
    assert sum((count - 50) ** 2 / 50 for count in firsts.values()) < 83
