import json

import pytest

from game.engine import InvalidInput, Phase
from game.engine.errors import NewerVersion
from game.play.journal import Analysis, Cause, Ending, Save
from game.play.players import Cpu, Person
from game.play.setup import Aids, MatchSetup, Mode
from game.store import save_file
from tests.fuzzing import damaged_json, damaged_text, fuzz
from tests.support import ROOT, positions

OLD, SAMPLE = ((ROOT / f"tests/samples/save-{number}.json").read_text(encoding="utf-8") for number in (1, 2))


def changed(**fields):
    data = json.loads(SAMPLE) | {"ending": None}
    return json.dumps(data | fields | {"setup": data["setup"] | fields})


def test_version_1_is_still_read():
    save = save_file.from_text(OLD)
    assert (save.match.round, save.match.phase, save.match.players) == (2, Phase.PICK, ("Aki", "hard"))
    assert save.setup == MatchSetup(save.match.rules, (Person("Aki"), Cpu("hard")), Aids(True, True), 7)
    assert (save.aids_used, save.id) == ({"hint"}, "5a" * 16)
    assert (save.ending, save.analysis) == (None, None)


@pytest.mark.parametrize(
    ("seats", "seat"), [(["person", "easy"], 0), (["easy", "person"], 1), (["person", "remote"], None)]
)
def test_version_1_knew_who_left_only_against_the_cpu(seats, seat):
    text = json.dumps(json.loads(OLD) | {"seats": seats, "abandoned": True})
    assert save_file.from_text(text).ending == Ending(Cause.LEFT, seat)


def test_version_2_is_read_and_written():
    save = save_file.from_text(SAMPLE)
    assert (save.setup.mode, save.setup.rule_set) == (Mode.TAKEN_OVER, "Our table")
    assert (save.ending, save.analysis) == (Ending(Cause.OUT_OF_TIME, 1), Analysis("1", {"decisions": []}))
    assert save_file.to_text(save) == SAMPLE.strip()


@pytest.mark.parametrize("seed", range(3))
def test_a_position_comes_back_as_both_seats_saw_it(seed):
    for step, match in enumerate(positions(seed)):
        match.players = '花\n"\ud800', ""
        setup = MatchSetup(match.rules, (Cpu("easy"), Person()), Aids(hints=True), -(10**200))
        if step < 25 or match.finished:
            back = save_file.from_text(save_file.to_text(Save(setup, match)))
            assert [back.match.view(seat) for seat in (0, 1)] == [match.view(seat) for seat in (0, 1)]
            assert (back.setup, bool(back.ending), back.match.players) == (
                setup,
                match.finished,
                match.players,
            )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": "koikoi-record"}, "unknown format"),
        ({"id": "../elsewhere"}, '"id"'),
        ({"seats": ["easy", "hard"]}, '"seats"'),
        ({"seats": ["person", "oracle"]}, '"seats"'),
        ({"open_hands": "yes"}, '"open_hands"'),
        ({"seed": "seven"}, '"seed"'),
        ({"take_backs": 1}, '"take_backs"'),
        ({"mode": "duel"}, '"mode"'),
        ({"ending": {"cause": "played_out"}}, "breaks off"),
        ({"ending": {"cause": "left", "seat": 2}}, '"seat"'),
        ({"analysis": {}}, '"judge"'),
        ({"time": 10**20}, '"time"'),
    ],
)
def test_a_refusal_names_the_field(fields, cause):
    with pytest.raises(InvalidInput, match=cause):
        save_file.from_text(changed(**fields))


def test_a_newer_version_is_told_from_damage_whatever_else_it_holds():
    with pytest.raises(NewerVersion):
        save_file.from_text(changed(version=3, record=None))


@pytest.mark.parametrize("sample", [OLD, SAMPLE], ids=["1", "2"])
def test_fuzz(sample):
    fuzz(save_file.from_text, lambda rng: damaged_json(json.loads(sample), rng), 200)
    fuzz(save_file.from_text, lambda rng: damaged_text(sample, rng), 200)
