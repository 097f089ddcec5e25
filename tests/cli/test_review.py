import json
from dataclasses import replace

from game.cli import main
from game.engine import Rules
from tests.support import random_match

RECORD = replace(random_match(2, Rules(rounds=24)).record.until(1, 12), players=("花子\x1b[2J", ""))


def written(tmp_path, *records):
    path = tmp_path / "matches.jsonl"
    path.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return str(path)


def test_json_is_one_object_a_record(tmp_path, capsys):
    assert main(["review", written(tmp_path, RECORD.to_json(), RECORD.until(1, 0).to_json()), "--json"]) == 0
    played, dealt = map(json.loads, capsys.readouterr().out.splitlines())
    assert all(
        {"round", "seat", "move", "best", "loss", "error", "grade"} <= set(each)
        for each in played["decisions"]
    )
    assert [seat["mean_loss"] > 0 and seat["luck"] != 0 for seat in played["seats"]] == [True, True]
    assert all(0 < seat["accuracy"] < 100 for seat in played["seats"])
    assert all(each["checked"] for each in played["decisions"])
    assert (dealt["decisions"], dealt["seats"][0]["accuracy"]) == ([], None)


def test_the_report_names_the_players_and_the_costliest_decisions(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.cpu.review.Review.unchecked", ())
    assert main(["review", written(tmp_path, RECORD.to_json())]) == 0
    report = capsys.readouterr().out
    assert "花子" in report and "seat 1" in report and "\x1b" not in report
    assert report.count("was better") == 3


def test_an_illegal_move_is_refused_with_its_place(tmp_path, capsys):
    record = RECORD.to_json()
    record["rounds"][0]["moves"][0] = "stop"
    assert main(["review", written(tmp_path, record)]) == 2
    (complaint,) = capsys.readouterr().err.splitlines()
    assert "matches.jsonl" in complaint and "round 1, move 1" in complaint
