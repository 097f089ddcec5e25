import json
import random

import pytest

from game.engine import Match, Record, Rules, complete, from_request, to_request
from tests.support import ROOT, VECTORS, json_lines

HUMAN = ROOT.parent / "shared" / "vectors"


def check_results(records, results):
    for line, (record, result) in enumerate(zip(json_lines(records), json_lines(results), strict=True), 1):
        assert Match.from_record(Record.from_json(record)).result.to_json() == result, f"line {line}"


@pytest.mark.parametrize("name", ["generated", "regional", "corners"])
def test_every_generated_match_gives_its_stated_result(name):
    check_results(VECTORS / f"{name}.records.jsonl.xz", VECTORS / f"{name}.results.jsonl.xz")


@pytest.mark.skipif(not HUMAN.is_dir(), reason="the human matches are not in the repository")
def test_every_human_match_gives_its_stated_result():
    check_results(HUMAN / "human.records.jsonl", HUMAN / "human.results.jsonl")


def test_presets():
    for name, stated in json.loads((VECTORS / "presets.json").read_text(encoding="utf-8")).items():
        assert Rules.preset(name).as_dict().items() >= stated.items()


@pytest.mark.parametrize("example", json_lines(VECTORS / "requests.jsonl"))
def test_example_requests_are_what_the_engine_asks(example):
    view = from_request(example)
    request = example | {"rules": Rules(**example["rules"]).as_dict()}  # With any rule that has been added.
    assert to_request(view) == request
    # The round is played again as a match's first, so what earlier rounds decide is left out.
    match = Match.from_record(
        Record(view.rules, ("A", "B"), view.dealer, (complete(view, random.Random(0)),))
    )
    earlier = dict.fromkeys(["round", "scores", "first_dealer", "rounds_won"])
    assert to_request(match.view(view.seat)) | earlier == request | earlier
