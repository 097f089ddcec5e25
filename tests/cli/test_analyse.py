import json
import subprocess
import sys

import pytest

from game.cli import main
from game.engine import Phase, to_request
from tests.cpu.test_deep import view_at


def written(tmp_path, *views):
    path = tmp_path / "requests.jsonl"
    path.write_text("\n".join(json.dumps(to_request(view)) for view in views), encoding="utf-8")
    return str(path)


@pytest.mark.parametrize("deep", [[], ["--deep"]])
def test_json_rates_every_legal_move_best_first(tmp_path, capsys, deep):
    views = view_at(10, Phase.DECIDE, drawn=True), view_at(13)
    assert main(["analyse", written(tmp_path, *views), "--json", *deep]) == 0
    call, solved = (json.loads(line)["moves"] for line in capsys.readouterr().out.splitlines())
    for view, moves in zip(views, (call, solved), strict=True):
        assert sorted(each["move"] for each in moves) == sorted(map(str, view.legal))
        assert moves[0]["win_chance"] >= moves[1]["win_chance"] and moves[0]["reason"].endswith(".")
    errors = {each["move"]: each["win_error"] for each in call}
    assert errors["stop"] == 0 and (0 < errors["koikoi"] < 0.01 if deep else errors["koikoi"] is None)


def test_the_report_needs_no_pygame(tmp_path):
    code = "import sys; from game.cli import main; main(sys.argv[1:]); sys.exit('pygame' in sys.modules)"
    command = [sys.executable, "-c", code, "analyse", written(tmp_path, view_at(13))]
    assert "Chances to win the match" in subprocess.check_output(command, encoding="utf-8")


def test_a_bad_request_is_refused_with_its_line(tmp_path, capsys):
    (path := tmp_path / "requests.jsonl").write_text('\n{"rules": {}}', encoding="utf-8")
    assert main(["analyse", str(path)]) == 2
    (complaint,) = capsys.readouterr().err.splitlines()
    assert "requests.jsonl" in complaint and "line 2" in complaint
