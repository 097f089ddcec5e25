import json

import pytest

from game.engine import InvalidInput, Rules
from game.store.record_file import parse_matches, read_matches
from tests.fuzzing import damaged_json, damaged_text, fuzz
from tests.support import ROOT, random_match

SAMPLE = ROOT / "tests" / "samples" / "record-1.json"
RECORD = random_match(1, Rules(rounds=2)).record
LINE, PRETTY = json.dumps(RECORD.to_json()), json.dumps(RECORD.to_json(), indent=2)


def records(text):
    return [match.record for match in parse_matches(text, "games")]


def test_the_sample():
    (match,) = read_matches(SAMPLE)
    assert (match.rules, match.result.scores) == (Rules.preset("classic", rounds=2), (11, 0))


@pytest.mark.parametrize(
    ("text", "count"),
    [(LINE, 1), (f"\n{PRETTY}\n", 1), (f"{LINE}\n\n\ufeff{LINE}\n", 2), (f"{PRETTY}\n{PRETTY}", 2)],
    ids=["one line", "indented", "lines", "indented twice"],
)
def test_layouts(text, count):
    assert records(text) == [RECORD] * count


REFUSALS = {
    "games: there is no record": " \n",
    "games, line 3: round 1, move 1: stop is not": LINE
    + "\n\n"
    + LINE.replace('"moves": [', '"moves": ["stop",'),
    "games, line 2: not valid JSON: .* at line 2, column": f"{LINE}\n{LINE[:60]}",
    "games, line 1: not valid JSON: .* at line 3, column": PRETTY.replace('"version":', '"version"'),
    "'rounds' is given twice": LINE.replace('"rounds": 2', '"rounds": 2, "rounds": 3'),
    "line 1: the JSON is nested deeper": "[" * 33 + "]" * 33,
    "nested deeper than the limit of 32": "[" * 100_000,
    "line 1: the JSON is longer": '{"players": "' + "x" * 2_000_000 + '"}',
    "longer than the limit of 1,000,000": "[" + "true," * 400_000 + "true]",
    "limit of 100 digits": "9" * 5000,
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals(message):
    with pytest.raises(InvalidInput, match=message):
        records(REFUSALS[message])


def test_fuzz():
    fuzz(records, lambda rng: damaged_text(PRETTY, rng), 400)
    fuzz(records, lambda rng: damaged_json(RECORD.to_json(), rng), 800)
