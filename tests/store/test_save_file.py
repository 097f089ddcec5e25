import json

import pytest

from game.engine import InvalidInput, Phase
from game.engine.errors import NewerVersion
from game.play.session import Sitting
from game.store.save_file import Save
from tests.fuzzing import damaged_json, damaged_text, fuzz
from tests.support import ROOT, positions

SAMPLE = (ROOT / "tests/samples/save-1.json").read_text(encoding="utf-8")


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


def test_version_1_is_still_read_and_written():
    save = Save.from_text(SAMPLE)
    assert (save.match.round, save.match.phase, save.match.players) == (2, Phase.PICK, ("Aki", "hard"))
    assert save.sitting == Sitting(("person", "hard"), 7, True, {"hint"}, "5a" * 16)
    assert save.to_text() == SAMPLE.strip()


@pytest.mark.parametrize("seed", range(3))
def test_a_position_comes_back_as_both_seats_saw_it(seed):
    sitting = Sitting(("easy", "person"), -(10**200))
    for step, match in enumerate(positions(seed)):
        match.players = '花\n"\ud800', ""
        if step < 25 or match.finished:
            back = Save.from_text(Save(match, sitting).to_text())
            assert [back.match.view(seat) for seat in (0, 1)] == [match.view(seat) for seat in (0, 1)]
            assert (back.sitting, back.over, back.match.players) == (sitting, match.finished, match.players)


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
        Save.from_text(changed(**fields))


def test_a_newer_version_is_told_from_damage_whatever_else_it_holds():
    with pytest.raises(NewerVersion):
        Save.from_text(changed(version=2, record=None))


def test_fuzz():
    fuzz(Save.from_text, lambda rng: damaged_json(json.loads(SAMPLE), rng), 300)
    fuzz(Save.from_text, lambda rng: damaged_text(SAMPLE, rng), 300)
