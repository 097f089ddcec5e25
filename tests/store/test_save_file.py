import json

import pytest

from game.engine import InvalidInput, Phase
from game.engine.errors import NewerVersion
from game.play.journal import Save
from game.play.players import Cpu, Person
from game.play.setup import Aids, MatchSetup
from game.store import save_file
from tests.fuzzing import damaged_json, damaged_text, fuzz
from tests.support import ROOT, positions

SAMPLE = (ROOT / "tests/samples/save-1.json").read_text(encoding="utf-8")


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


def test_version_1_is_still_read_and_written():
    save = save_file.from_text(SAMPLE)
    assert (save.match.round, save.match.phase, save.match.players) == (2, Phase.PICK, ("Aki", "hard"))
    assert save.setup == MatchSetup(save.match.rules, (Person("Aki"), Cpu("hard")), Aids(True, True), 7)
    assert (save.aids_used, save.id) == ({"hint"}, "5a" * 16)
    assert save_file.to_text(save) == SAMPLE.strip()


@pytest.mark.parametrize("seed", range(3))
def test_a_position_comes_back_as_both_seats_saw_it(seed):
    for step, match in enumerate(positions(seed)):
        match.players = '花\n"\ud800', ""
        setup = MatchSetup(match.rules, (Cpu("easy"), Person()), Aids(hints=True), -(10**200))
        if step < 25 or match.finished:
            back = save_file.from_text(save_file.to_text(Save(setup, match)))
            assert [back.match.view(seat) for seat in (0, 1)] == [match.view(seat) for seat in (0, 1)]
            assert (back.setup, back.over, back.match.players) == (setup, match.finished, match.players)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": "koikoi-record"}, "unknown format"),
        ({"id": "../elsewhere"}, '"id"'),
        ({"seats": ["easy", "hard"]}, '"seats"'),
        ({"seats": ["person", "oracle"]}, '"seats"'),
        ({"seats": ["person", "remote"]}, "over the network"),
        ({"seed": "seven"}, '"seed"'),
        ({"practice": 1}, '"practice"'),
        ({"time": 10**20}, '"time"'),
    ],
)
def test_a_refusal_names_the_field(fields, cause):
    with pytest.raises(InvalidInput, match=cause):
        save_file.from_text(changed(**fields))


def test_a_newer_version_is_told_from_damage_whatever_else_it_holds():
    with pytest.raises(NewerVersion):
        save_file.from_text(changed(version=2, record=None))


def test_fuzz():
    fuzz(save_file.from_text, lambda rng: damaged_json(json.loads(SAMPLE), rng), 300)
    fuzz(save_file.from_text, lambda rng: damaged_text(SAMPLE, rng), 300)
