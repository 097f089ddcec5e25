"""`serve` as a process of its own, on loopback."""

import subprocess
import sys
from pathlib import Path

from game.net.address import LOOPBACK
from game.net.server_address import read_server

MAIN = Path(__file__).parents[2] / "main.py"


class ServerProcess:
    """Listening once it is made, and killed at the end of a `with`. Its log is `folder`/log."""

    def __init__(self, folder: Path, *flags: str, port: int = 0) -> None:
        self.data, self.log = folder / "data", folder / "log"
        where = ["--bind", LOOPBACK, "--port", str(port), "--data", str(self.data)]
        with self.log.open("ab") as log:
            command = [sys.executable, str(MAIN), "serve", *where, *flags]
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, encoding="utf-8")
        assert self.process.stdout
        with self.process.stdout as output:
            self.line = output.readline()
        assert self.line, self.log.read_text(encoding="utf-8")
        self.address = read_server(self.line)

    def __enter__(self) -> "ServerProcess":
        return self

    def __exit__(self, *_error: object) -> None:
        self.process.kill()
        self.process.wait()
