import multiprocessing
import operator
import os
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import islice

import pytest

from game import cpu
from game.engine import Rules
from game.play import cpu_chooser
from game.play.cpu_chooser import CpuChooser
from game.play.thinker import Thinker, ThinkerFailed
from tests.support import ROOT, positions


def eventually(poll):
    deadline = time.monotonic() + 30
    while not (found := poll()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def count_for_ever(progress):
    for count in range(1, 10**9):
        progress(count)
        time.sleep(0.005)


def hang(progress):
    progress("begun")
    time.sleep(600)


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


@pytest.fixture
def view():
    match = next(positions(1, Rules()))
    return match.view(match.to_move)


def test_it_reports_progress_and_answers_only_the_latest_question(thinker):
    thinker.ask(count_for_ever, with_progress=True)
    eventually(lambda: thinker.poll() or thinker.progress)
    thinker.ask(pow, 2, 3)
    thinker.ask(pow, 2, 10)
    assert eventually(thinker.poll).value == 1024
    assert (thinker.poll(), thinker.busy, thinker.progress) == (None, False, None)


def test_it_can_be_asked_again_after_an_error_or_a_death(thinker, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")
    thinker.ask(operator.truediv, 1, 0)
    with pytest.raises(ThinkerFailed, match="ZeroDivisionError"):
        eventually(thinker.poll)
    thinker.ask(os._exit, 1)
    with pytest.raises(ThinkerFailed, match="gone"):
        eventually(thinker.poll)
    thinker.ask(os.getenv, "OPENBLAS_NUM_THREADS")
    assert eventually(thinker.poll).value == "1"


def test_thinkers_that_take_turns_share_a_process_and_no_answer(thinker):
    other = Thinker()
    other.prepare(os.getcwd)
    thinker.ask(os.getpid)
    first = eventually(thinker.poll).value
    other.ask(os.getpid)
    thinker.ask(os.getpid)
    assert eventually(other.poll).value == first != eventually(thinker.poll).value


def test_a_dropped_call_is_killed_only_if_it_runs_on(thinker, monkeypatch):
    monkeypatch.setattr("game.play.thinker._SECONDS_BEFORE_KILL", 60)
    thinker.ask(os.getpid)
    warm = eventually(thinker.poll).value
    thinker.ask(time.sleep, 0.2)
    thinker.ask(os.getpid)
    assert eventually(thinker.poll).value == warm
    monkeypatch.setattr("game.play.thinker._SECONDS_BEFORE_KILL", 0)
    thinker.ask(hang, with_progress=True)
    eventually(lambda: thinker.poll() or thinker.progress)
    thinker.ask(os.getpid)
    assert eventually(thinker.poll).value != warm


def test_a_process_that_cannot_start_is_reported(thinker, monkeypatch):
    def refuse(_):
        raise OSError("no more processes")

    monkeypatch.setattr("multiprocessing.context.SpawnProcess.start", refuse)
    thinker.ask(os.getpid)
    with pytest.raises(ThinkerFailed, match="gone"):
        eventually(thinker.poll)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_does_not_reach_a_process_that_is_starting(thinker):
    before = set(multiprocessing.active_children())
    thinker.ask(os.getpid)
    (process,) = eventually(lambda: set(multiprocessing.active_children()) - before)
    os.kill(process.pid, signal.SIGINT)
    assert eventually(thinker.poll).value == process.pid


def test_closing_in_mid_thought_leaves_no_process(thinker):
    before = set(multiprocessing.active_children())
    thinker.ask(time.sleep, 600)
    thinker.ask(len, bytes(10**7))
    (process,) = eventually(lambda: set(multiprocessing.active_children()) - before)
    thinker.close()
    eventually(lambda: process not in multiprocessing.active_children())


def test_it_dies_with_a_parent_that_is_killed():
    code = """if True:
        import time
        from game.play.thinker import Thinker
        thinker = Thinker()
        thinker.ask(exec, "print('thinking', flush=True); import time; time.sleep(60)")
        time.sleep(60)"""
    parent = subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE, text=True)
    assert parent.stdout.readline() == "thinking\n"
    parent.kill()
    # The output ends only when every process that shares it has.
    assert parent.communicate(timeout=20)[0] == ""


def test_progress_is_reported_under_a_long_temporary_path(tmp_path):
    (long := tmp_path / ("x" * 120)).mkdir()
    code = """if True:
        from game.play.thinker import Thinker
        thinker = Thinker()
        thinker.ask(dict, with_progress=True)
        while not thinker.poll():
            __import__("time").sleep(0.01)"""
    environment = os.environ | {"TMPDIR": str(long)}
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=environment, timeout=20)
    assert done.returncode == 0


def test_a_quick_level_answers_at_once_and_repeats_with_a_seed(view):
    moves = [CpuChooser("easy", seed).answer(view) for seed in range(20)]
    assert moves == [CpuChooser("easy", seed).answer(view) for seed in range(20)]
    assert len(set(moves)) > 1


def test_master_makes_its_own_move_even_if_its_process_is_killed(view, caplog):
    before = set(multiprocessing.active_children())
    seat = CpuChooser("master", 1)
    assert seat.answer(view) is None
    (process,) = eventually(lambda: set(multiprocessing.active_children()) - before)
    process.kill()
    assert eventually(lambda: seat.answer(view)) == cpu.choose("master", view, cpu.randomness(1, view))
    seat.close()
    assert len(caplog.records) == 1


def test_master_still_makes_every_move_if_its_process_never_answers(monkeypatch):
    monkeypatch.setattr(cpu_chooser, "_TIMEOUT", -1)
    seat, differ = CpuChooser("master", 1), 0
    for match in islice(positions(1), 14):
        if match.to_move is not None:
            view = match.view(match.to_move)
            own, hards = (cpu.choose(level, view, cpu.randomness(1, view)) for level in ("master", "hard"))
            assert eventually(partial(seat.answer, view)) == own
            differ += own != hards
    seat.close()
    assert differ
