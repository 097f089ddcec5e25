import json
import os
import shlex
import signal
import statistics
import subprocess
import sys
from dataclasses import asdict
from functools import partial

import pytest

from game.cli.duel import checkpoint
from game.cli.duel.bot_process import BotOptions
from game.cli.duel.pairs import Outcome, Referee, Terms
from game.cli.duel.score import Score
from game.engine import Rules
from tests.fuzzing import damaged_json, fuzz
from tests.support import ROOT

SAMPLE = ROOT / "tests" / "samples" / "duel-1.json"


def python(*arguments):
    words = [sys.executable, *map(str, arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


@pytest.fixture
def duel(koikoi):
    def run(a, b, options, *more):
        done = koikoi("duel", a, b, "--json", *options.split(), *more)
        assert done.status == 0, done.err
        return json.loads(done.out)

    return run


def test_the_errors_are_those_of_the_pairs():
    outcomes = [Outcome(9, 6, 4), Outcome(-3, 6, 1), Outcome(0, 6, 2), Outcome(12, 6, 4)]
    summary = Score(outcomes).summary()
    assert (summary.matches, summary.points_per_round, summary.win_rate) == (8, 0.75, 11 / 16)
    assert summary.points_error == pytest.approx(statistics.stdev([1.5, -0.5, 0, 2]) / 2)
    assert summary.win_error == pytest.approx(statistics.stdev([1, 0.25, 0.5, 1]) / 2)


def test_swapped_seats_cancel_the_luck_of_the_deal():
    referee = Referee(Terms(("normal", "normal"), (Rules(handicap=3),), 1), BotOptions(1, False))
    assert {referee.play_pair(pair)[::2] for pair in range(10)} == {(0, 2)}


def test_the_result_is_the_same_for_any_jobs_and_through_the_protocol(duel):
    options = "--rules random --rounds 2 --matches 9 --seed 3"
    result = duel("normal", "easy", options, "--jobs", 1)
    assert result["matches"] == 10 and result["points_error"] > 0
    assert (
        duel("normal", python(ROOT / "main.py", "bot", "easy", "--seed", 3), options, "--jobs", 2) == result
    )


def test_no_bot_process_sees_a_deal_twice(duel, tmp_path):
    (bot := tmp_path / "bot.py").write_text("""if True:
        import json, sys
        deals = []
        for request in map(json.loads, sys.stdin):
            if len(request["hand"]) == 8 and request["phase"] == "play":
                assert request["opening_field"] not in deals
                deals.append(request["opening_field"])
            print(json.dumps({"move": request["legal"][0]}), flush=True)""")
    assert duel(python(bot), python(bot), "--matches 4 --jobs 1")["win_rate"] == 0.5


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (python("-c", "raise SystemExit('out of tea')"), "exited with status 1, saying 'out of tea'"),
        (python("-c", "print('hello')"), "it answered 'hello'"),
        (python("-c", """print('{"move": "stop"}')"""), "its move 'stop' is not legal"),
        (python("-c", "while True: print('x' * 9999, end='')"), "it answered 'xxx"),
        ("hrad", "not a level"),
    ],
    ids=["dies", "chats", "cheats", "floods", "absent"],
)
def test_a_bad_bot_ends_the_duel(koikoi, bot, cause):
    refusal = koikoi("duel", "easy", bot, "--jobs", 1).refusal()
    assert "bot B" in refusal and cause in refusal


def test_a_silent_bot_ends_the_duel(koikoi):
    silent = python("-c", "import time; time.sleep(60)")
    assert "no answer in 0.1 s" in koikoi("duel", silent, "easy", "--timeout", 0.1, "--jobs", 1).refusal()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize(
    ("how", "send", "status"),
    [
        ("SIGINT", "killpg", 130),
        ("SIGHUP", "killpg", 129),
        ("SIGTERM", "killpg", 143),
        ("SIGKILL", "kill", -9),
    ],
)
def test_an_ended_duel_keeps_its_progress_and_leaves_no_process(tmp_path, how, send, status):
    (bot := tmp_path / "bot.py").write_text("""if True:
        import json, sys, time
        for number, request in enumerate(map(json.loads, sys.stdin)):
            if number == 40:
                time.sleep(0.3)
                print("stuck", file=sys.stderr, flush=True)
                time.sleep(60)
            print(json.dumps({"move": request["legal"][0]}), flush=True)""")
    file, options = tmp_path / "duel.json", ["--jobs", "1", "--rounds", "1", "--seed", "1", "--show-stderr"]
    command = [sys.executable, "main.py", "duel", python(bot), "easy", *options, "--resume", file]

    def hear():
        """Tests that are run in the background would hand on their deafness."""
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    run = subprocess.Popen(
        command, cwd=ROOT, stderr=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=hear
    )
    assert run.stderr.readline() == "stuck\n"
    getattr(os, send)(run.pid, getattr(signal, how))
    # The output ends only when every process that shares it has.
    said = run.communicate(timeout=20)[1]
    assert run.returncode == status
    if how == "SIGKILL":
        assert not said
    else:
        kept = len(checkpoint.read(file).outcomes)
        assert kept and said.startswith(f"Interrupted after {2 * kept} matches") and said.count("\n") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it closes POSIX descriptors")
@pytest.mark.parametrize("closed", [True, False], ids=["closed", "unread"])
def test_a_bot_gets_the_users_environment_and_stderr_is_not_needed(tmp_path, closed):
    (bot := tmp_path / "bot.py").write_text("""if True:
        import json, os, sys
        assert (os.environ.get("OMP_NUM_THREADS"), os.environ.get("MKL_NUM_THREADS")) == ("3", None)
        for request in map(json.loads, sys.stdin):
            print(json.dumps({"move": request["legal"][0]}), flush=True)""")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, "main.py", "duel", python(bot), "easy", "--matches", "2", "--json"],
        cwd=ROOT,
        env={"OMP_NUM_THREADS": "3", "KOIKOI_HOME": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=writer,
        preexec_fn=partial(os.close, 2) if closed else None,
    )
    os.close(writer)
    assert done.returncode == 0 and json.loads(done.stdout)["matches"] == 2


def test_the_longest_seed_can_be_resumed_and_a_longer_is_refused(duel, koikoi, tmp_path):
    seed, file = 1 - 10**100, tmp_path / "duel.json"
    duel("easy", "easy", f"--matches 2 --seed={seed} --resume", file)
    assert duel("easy", "easy", "--matches 2 --resume", file)["seed"] == seed
    assert "100 digits" in koikoi("duel", "easy", "easy", "--seed", 10**100).refusal()


def test_a_finished_duel_lets_its_bots_end(duel, tmp_path):
    (bot := tmp_path / "bot.py").write_text("""if True:
        import json, os, sys
        for request in map(json.loads, sys.stdin):
            print(json.dumps({"move": request["legal"][0]}), flush=True)
        open(f"{sys.argv[0]}.{os.getpid()}.ended", "w")""")
    duel(python(bot), "easy", "--matches 2 --jobs 1")
    assert len(list(tmp_path.glob("*.ended"))) == 2


def test_a_worker_that_dies_ends_the_duel(koikoi):
    bot = python("-c", "import os, signal; input(); os.kill(os.getppid(), signal.SIGTERM); input()")
    assert "has died" in koikoi("duel", bot, "easy", "--jobs", 1).refusal()


def test_a_resumed_duel_equals_an_unbroken_one(duel, tmp_path):
    file = tmp_path / "duel.json"
    duel("normal", "easy", "--matches 4 --seed 5 --jobs 1 --resume", file)
    resumed = duel("normal", "easy", "--matches 8 --jobs 1 --resume", file)
    referee = Referee(Terms(("normal", "easy"), (Rules(),), 5), BotOptions(1, False))
    assert resumed == asdict(Score(map(referee.play_pair, range(4))).summary()) | {"seed": 5}


def test_the_sample_is_resumed_by_its_own_duel_only(duel, koikoi, tmp_path):
    (file := tmp_path / "duel.json").write_bytes(SAMPLE.read_bytes())
    assert "another duel" in koikoi("duel", "hard", "easy", "--resume", file).refusal()
    assert file.read_bytes() == SAMPLE.read_bytes()
    result = duel("normal", "easy", "--matches 4 --resume", file)
    assert (result["points_per_round"], result["win_rate"]) == (1.0, 0.75)


@pytest.mark.parametrize(
    ("first", "second"),
    [("quick", "random"), ("random", "random --rounds 1"), ("random --rounds 1", "random")],
)
def test_stored_rules_do_not_stand_in_for_other_ones(duel, koikoi, tmp_path, first, second):
    duel("easy", "easy", f"--matches 2 --seed 1 --rules {first} --resume", file := tmp_path / "duel.json")
    refusal = koikoi("duel", "easy", "easy", "--resume", file, "--rules", *second.split()).refusal()
    assert "not the same rule sets" in refusal


def test_another_file_is_not_overwritten(koikoi, tmp_path):
    (file := tmp_path / "notes.txt").write_text("Buy rice")
    assert "not a duel" in koikoi("duel", "easy", "easy", "--resume", file).refusal()
    assert file.read_text() == "Buy rice"


def test_fuzz_checkpoints(tmp_path):
    def read(text):
        (tmp_path / "f").write_text(text)
        assert str(Score(checkpoint.read(tmp_path / "f").outcomes.values()))

    fuzz(read, lambda rng: damaged_json(json.loads(SAMPLE.read_text()), rng), 300)
