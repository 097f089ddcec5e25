import json

import pytest

from game.engine import Match, Record, Rules, from_request, to_request
from tests.support import VECTORS, needs_vectors, vector_lines

pytestmark = needs_vectors


@pytest.mark.parametrize("kind", ["human", "generated"])
def test_every_match_gives_its_stated_result(kind):
    pairs = zip(vector_lines(f"{kind}.records.jsonl"), vector_lines(f"{kind}.results.jsonl"), strict=True)
    for line, (record, result) in enumerate(pairs, 1):
        assert Match.from_record(Record.from_json(record)).result.to_json() == result, f"line {line}"


def test_presets():
    for name, stated in json.loads((VECTORS / "presets.json").read_text(encoding="utf-8")).items():
        assert Rules.preset(name).as_dict().items() >= stated.items()


def test_example_requests_are_what_the_engine_asks():
    record = Record.from_json(vector_lines("human.records.jsonl")[0])
    asked = []
    for number, played in enumerate(record.rounds, 1):
        for count in range(len(played.moves)):
            match = Match.from_record(record.until(number, count))
            asked.append(to_request(match.view(match.to_move)))
    for request in vector_lines("requests.jsonl"):
        request["rules"] = Rules(**request["rules"]).as_dict()  # With any yaku that has been added.
        assert request in asked
        assert to_request(from_request(request)) == request
