import pygame
import pytest

from game import cli
from game.engine import Rules
from game.store import save_file
from game.store.error_log import MOST_LOGS, write_log
from game.ui.scenes.error_screen import ErrorScreen
from game.ui.table.scene import Table
from tests.driver.positions import found


def broken(*_arguments):
    raise ZeroDivisionError("a bug")


def test_an_error_at_the_table_saves_logs_and_tells(quick_driver, monkeypatch, capsys):
    driver, app = quick_driver, quick_driver.app
    match = found(lambda match: match.to_move == 0, Rules())
    driver.sit_at(match)
    match.play(match.legal_moves[0])  # As if the error came before the move could be saved.
    with monkeypatch.context() as patched:
        patched.setattr(Table, "poll", broken)
        patched.setattr(Table, "close", broken)
        app._guarded_tick(0)
    (log,), (save,) = app.matches.folder.glob("logs/*"), app.matches.folder.glob("saves/*.json")
    (line,) = capsys.readouterr().err.splitlines()
    assert str(log) in line and str(log) in app.stack.top.message and "saved" in app.stack.top.message
    assert "Traceback" in log.read_text(encoding="utf-8")
    assert save_file.from_text(save.read_text(encoding="utf-8")).match.record == match.record
    driver.click("carry_on")
    driver.click("continue")
    assert isinstance(app.stack.top, Table)


def test_a_window_that_cannot_even_say_so_ends_the_game(driver, monkeypatch, capsys):
    monkeypatch.setattr(pygame.display, "update", broken)
    driver.post(pygame.WINDOWEXPOSED)
    with pytest.raises(SystemExit, match="1"):
        driver.app.run()
    assert "a bug" in capsys.readouterr().err


def test_an_error_that_keeps_coming_under_the_notice_ends_the_game(driver, monkeypatch):
    monkeypatch.setattr(ErrorScreen, "update", lambda _self, seconds: seconds and broken())
    monkeypatch.setattr(driver.app.stack.top, "update", broken)
    with pytest.raises(SystemExit, match="1"):
        driver.app.run()


def test_a_command_logs_its_error_and_prints_one_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))
    monkeypatch.setattr(cli, "_run", broken)
    assert cli.main([]) == 1
    (log,), (line,) = tmp_path.glob("logs/*"), capsys.readouterr().err.splitlines()
    assert str(log) in line


def test_only_the_latest_logs_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))
    (tmp_path / "logs").mkdir()
    for number in range(MOST_LOGS + 5):
        (tmp_path / "logs" / f"koikoi-error-2000{number:04}.log").touch()
    assert write_log(ValueError("\ud800")).exists()
    assert len(list(tmp_path.glob("logs/*"))) == MOST_LOGS
