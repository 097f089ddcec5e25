import json
import random
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game import __version__, cpu
from game.cli import COMMANDS
from game.engine import Rules, from_request, to_request
from game.store.json_text import decode_line
from tests.fuzzing import damaged_json, damaged_text, fuzz
from tests.support import ROOT, VECTORS, json_lines, positions, random_match

VIEWS = [match.view(match.to_move) for match in positions(4, Rules()) if match.legal_moves]


def lines(items):
    return "".join(json.dumps(item) + "\n" for item in items).encode()


@pytest.fixture
def launch(monkeypatch):
    fake = SimpleNamespace(open_game=Mock(return_value=0), open_replay=Mock(return_value=0))
    monkeypatch.setitem(sys.modules, "game.ui.launch", fake)
    return fake


def test_help_and_version(koikoi):
    assert koikoi("--version") == (0, f"koikoi {__version__}\n", "")
    for command in COMMANDS:
        assert f"\n    {command} " in koikoi("--help").out
        assert koikoi(command, "--help").out.startswith(f"usage: koikoi {command}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("--rounds 0", "from 1 to 99"),
        ("--cpu clever", "invalid choice: 'clever'"),
        ("--rules clasic", "clasic: no such file, and no such preset"),
        ("--seed 1 bot easy", "options go after the command"),
        ("rules quick --js", "unrecognized arguments: --js"),
        ("rules .", "cannot be read"),
        ("rules --output .", "cannot be written"),
        ("replay absent.json --json", "absent.json: it cannot be read"),
        ("duel easy easy --matches 0", "--matches"),
        ("duel easy easy --timeout nan", "--timeout"),
    ],
)
def test_bad_arguments(koikoi, arguments, cause):
    assert cause in koikoi(*arguments.split()).refusal()


def test_the_game_gets_its_flags(koikoi, launch, tmp_path):
    koikoi()
    launch.open_game.assert_called_with(None, None, None, None, None)
    koikoi("--rules", "Arena", "--rounds", 2, "--cpu", "hard", "--seed", 0, "--lang", "ja")
    launch.open_game.assert_called_with(Rules.preset("arena"), 2, "hard", 0, "ja")
    (tmp_path / "koikoi.cnf").write_text("birds = 5")
    koikoi("--cpu", "easy")
    launch.open_game.assert_called_with(Rules(birds=5), None, "easy", None, None)


def test_rules_writes_a_file_without_the_shell(koikoi, tmp_path):
    assert koikoi("rules", "classic", "--output", tmp_path / "ours.cnf").out == ""
    assert (tmp_path / "ours.cnf").read_text(encoding="utf-8") == koikoi("rules", "classic").out


def test_a_failed_write_leaves_the_file_as_it_was(koikoi, tmp_path, monkeypatch):
    def full(_handle):
        raise OSError(28, "No space left on device")

    (file := tmp_path / "ours.cnf").write_text("birds = 5")
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in koikoi("rules", file, "--output", file).refusal()
    assert file.read_text() == "birds = 5"


def test_rules_prints_a_file_that_becomes_the_default(koikoi, tmp_path):
    assert json.loads(koikoi("rules", "--json").out) == Rules().as_dict()
    (tmp_path / "koikoi.cnf").write_text(koikoi("rules", "arena").out, encoding="utf-8")
    assert json.loads(koikoi("rules", "--json").out) == Rules.preset("arena").as_dict()


def test_a_home_that_starts_with_a_tilde_need_not_name_a_user(koikoi, monkeypatch):
    monkeypatch.setenv("KOIKOI_HOME", "~no such user")
    assert koikoi("rules").status == 0


def test_replay(koikoi, launch, tmp_path):
    matches = [random_match(seed, Rules()) for seed in range(3)]
    (file := tmp_path / "games.jsonl").write_bytes(lines(match.record.to_json() for match in matches))
    assert koikoi("replay", file, "--json").out.encode() == lines(match.result.to_json() for match in matches)
    assert koikoi("replay", file, "--match", 2).status == 0
    launch.open_replay.assert_called_once_with(matches[1].record)
    assert "fewer than 4 records" in koikoi("replay", file, "--match", 4).refusal()


def test_a_bot_answers_the_example_requests(koikoi):
    requests = json_lines(VECTORS / "requests.jsonl")
    replies = koikoi("bot", "hard", stdin=lines(requests)).out.splitlines()
    assert all(
        json.loads(reply)["move"] in each["legal"] for each, reply in zip(requests, replies, strict=True)
    )


def test_a_bot_plays_as_its_level_does(koikoi):
    moves = [{"move": cpu.choose("hard", view, cpu.randomness(7, view))} for view in VIEWS]
    requests = lines(map(to_request, VIEWS)).replace(b"\n", b"\r\n\r\n")
    assert koikoi("bot", "hard", "--seed", 7, stdin=requests) == (0, lines(moves).decode(), "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [(b"{}", '"rules" is missing'), (b"\xff", "UTF-8"), (b"{} {}", "follows"), (b"[" * 2_000_000, "longer")],
    ids=range(4),
)
def test_a_bot_refuses_a_bad_request_by_its_line(koikoi, line, cause):
    run = koikoi("bot", "easy", stdin=lines([to_request(VIEWS[0])]) + line)
    assert "stdin, line 2" in run.refusal() and cause in run.err and run.out.count("move") == 1


def test_fuzz_requests():
    def answer(text):
        view = from_request(decode_line(text.encode()))
        for name, level in cpu.LEVELS.items():
            assert level.slow or cpu.choose(name, view, random.Random(0)) in view.legal

    fuzz(answer, lambda rng: damaged_json(to_request(rng.choice(VIEWS)), rng), 800)
    fuzz(answer, lambda rng: damaged_text(json.dumps(to_request(rng.choice(VIEWS))), rng), 300)


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_reader_that_leaves_gets_no_traceback():
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "main.py", "rules"], cwd=ROOT, stdout=pipe, stderr=pipe) as run:
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 141)


@pytest.mark.parametrize("command", ["rules", "review", "duel easy easy --resume", "rules quick"])
def test_escape_codes_in_a_name_do_not_reach_the_terminal(koikoi, tmp_path, command):
    (tmp_path / "file").touch()
    refusal = koikoi(*command.split(), tmp_path / "file" / "a\x1b[2J\x9b\r\nb").refusal()
    assert refusal[:-1].isprintable() and r"a\x1b[2J" in refusal
