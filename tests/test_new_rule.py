"""Adds a house rule to a copy of the game, as docs/architecture.md says to."""

import json
import shutil
import subprocess
import sys

import pytest

from game import cpu
from game.engine import Rules, to_request
from tests.support import ROOT, positions

EDITS = [
    (
        "engine/rules.py",
        "    # fmt: on\n",
        '    tip: int = number(Group.PAYOUT, 0, -9, 9, "心付け", "Tip", "Added to a stop.")\n',
    ),
    ("engine/scoring.py", "    return Payout(", "    bonus += abs(rules.tip)\n"),
    ("cpu/master/scoring.py", '    "exhausted_points",\n', '    "tip",\n'),
    (
        "cpu/master/scoring.py",
        "    return points\n",
        '    points += abs(terms["tip"]) * factor * (1 + doubled)\n',
    ),
]
VIEWS = [match.view(match.to_move) for match in positions(4, Rules(rounds=1)) if match.legal_moves]


@pytest.fixture(scope="module")
def newer(tmp_path_factory):
    """Runs Python beside the copy, and returns what it prints."""
    folder = tmp_path_factory.mktemp("newer")
    shutil.copytree(ROOT / "game", folder / "game")
    shutil.copy(ROOT / "main.py", folder)
    for name, anchor, line in EDITS:
        before, found, after = (folder / "game" / name).read_text(encoding="utf-8").rpartition(anchor)
        assert found
        (folder / "game" / name).write_text(before + line + found + after, encoding="utf-8")

    def run(*arguments, stdin=""):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def master_moves(newer, **rules):
    requests = [to_request(view) | {"rules": view.rules.as_dict() | rules} for view in VIEWS]
    replies = newer("main.py", "bot", "master", stdin="\n".join(map(json.dumps, requests)))
    return [json.loads(reply)["move"] for reply in replies.splitlines()]


def test_a_request_without_the_rule_means_its_default_and_master_plays_as_before(newer):
    assert master_moves(newer) == [cpu.choose("master", view, cpu.randomness(0, view)) for view in VIEWS]


def test_master_scores_the_rule(newer):
    code = """if True:
        import random
        from game.cpu.analysis import analyse
        from game.engine import Match, Phase, Rules

        match, rng = Match(Rules(rounds=99, tip=-7)), random.Random(1)
        while match.phase is not Phase.DECIDE:
            match.play(rng.choice(match.legal_moves)) if match.legal_moves else match.deal(rng=rng)
        values = {value.move: value for value in analyse(match.view(match.to_move))}
        match.play("stop")
        print(values["stop"].points, match.result.rounds[-1].points, values["koikoi"].win_chance)"""
    expected, paid, chance = map(float, newer("-c", code).split())
    assert expected == pytest.approx(paid) and paid > 7 and 0 < chance < 1


def test_a_duel_under_random_rules_is_resumed_from_the_rules_that_it_stores(newer, tmp_path):
    def older(*arguments):
        return subprocess.check_output([sys.executable, *map(str, arguments)], cwd=ROOT, text=True)

    duel = ["main.py", "duel", "normal", "easy", "--rules", "random", "--seed", 1, "--jobs", 1, "--json"]
    older(*duel, "--matches", 4, "--resume", tmp_path / "duel.json")
    assert newer(*duel, "--matches", 12, "--resume", tmp_path / "duel.json") == older(*duel, "--matches", 12)
