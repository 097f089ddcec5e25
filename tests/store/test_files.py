import os
import sys
import threading
import tracemalloc

import pytest

from game.store import folders
from game.store.files import FileError, read_text, write_text

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs links and pipes")


def test_a_small_file_takes_little_memory_whatever_the_limit(tmp_path):
    write_text(tmp_path / "f", "こい")
    tracemalloc.start()
    text, peak = read_text(tmp_path / "f", 200_000_000), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert text == "こい" and peak < 1_000_000


def test_a_file_is_replaced_though_another_program_reads_it_for_a_moment(tmp_path):
    write_text(tmp_path / "f", "old")
    threading.Timer(0.05, (tmp_path / "f").open().close).start()
    write_text(tmp_path / "f", "new")
    assert read_text(tmp_path / "f", 9) == "new" and os.listdir(tmp_path) == ["f"]  # noqa: PTH208


def test_a_folder_that_denies_writing_is_tried_once(tmp_path, monkeypatch):
    def deny(path, *_flags, **_mode):
        tried.append(path)
        raise PermissionError(13, "Permission denied")

    tried = []
    monkeypatch.setattr(os, "open", deny)
    with pytest.raises(PermissionError):
        write_text(tmp_path / "f", "new")
    assert len(tried) == 1


@pytest.mark.parametrize("limit", [5, 1 << 16, 100_000])
def test_the_limit_is_exact(tmp_path, limit):
    write_text(tmp_path / "f", "札" * limit)
    assert read_text(tmp_path / "f", limit) == "札" * limit
    write_text(tmp_path / "f", "札" * (limit + 1))
    with pytest.raises(FileError, match="longer"):
        read_text(tmp_path / "f", limit)


@posix
def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    (link := tmp_path / "link").symlink_to("target")
    write_text(link, "old")
    link.chmod(0o644)
    write_text(link, "new")
    assert link.is_symlink() and (tmp_path / "target").read_text() == "new"
    assert link.stat().st_mode & 0o777 == 0o644


@posix
def test_only_a_plain_file_is_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(OSError, match="plain file"):
        write_text(pipe, "")
    assert pipe.is_fifo()


@posix
@pytest.mark.parametrize(
    ("variable", "folder"),
    [("XDG_DATA_HOME", folders.data_folder), ("XDG_CONFIG_HOME", folders.settings_folder)],
)
def test_a_mac_finds_its_files_wherever_platformdirs_put_them(tmp_path, monkeypatch, variable, folder):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delenv("KOIKOI_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv(variable, str(tmp_path))
    assert folder() == tmp_path / "Library/Application Support/koikoi"
    (tmp_path / "koikoi").mkdir()
    assert folder() == tmp_path / "koikoi"
