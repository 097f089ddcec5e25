import socket

import pytest

from game.cli import main


@pytest.fixture(autouse=True)
def unseen(monkeypatch, tmp_path):
    for name, value in {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "KOIKOI_LOOPBACK": "1",
    }.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("host --bind 1.2.3", "not an IP address"),
        ("host --port 70000", "0 to 65535"),
        ("join 127.0.0 --code K7M-4QX", "not an address"),
        ("join 127.0.0.1 --code K7", "six letters"),
        ("join koikoi://127.0.0.1/#table=12", "not a whole invitation"),
        (f"join koikoi://127.0.0.1/#table={'0' * 24} --code K7M-4QX", "no --code"),
    ],
)
def test_bad_arguments(command, cause, capsys):
    assert main(command.split()) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["host", "--bind", "127.0.0.1", "--port", str(taken.getsockname()[1])]) == 2
    assert "in use" in capsys.readouterr().err
