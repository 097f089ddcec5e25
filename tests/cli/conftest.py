import io
from typing import NamedTuple

import pytest

from game.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    def refusal(self):
        assert self.status == 2 and self.err.count("\n") == 1
        return self.err


@pytest.fixture
def koikoi(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, with `tmp_path` as the player's folder."""
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))

    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return Run(main([str(each) for each in arguments]), *capsys.readouterr())

    return run
