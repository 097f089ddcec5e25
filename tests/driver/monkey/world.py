"""All that the monkey can reach: a scratch folder with files to open, and this process's own servers."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import patch

from game.assets import ART
from game.net.address import Address
from game.net.client import Client
from game.net.dialing import dial
from game.net.protocol import Reason, Refused
from game.net.server.options import Options
from game.net.server.server import Server
from game.net.server_address import ServerAddress
from game.ui.core.dialogs.file_picker import FilePicker

from ..past_matches import past_matches
from ..servers import running_server


@dataclass
class World:
    files: list[Path]
    server: ServerAddress | None = None
    friend: Client | None = None
    """The other end of the latest network match."""
    listening: set[Address] = field(default_factory=set)

    def set_friend(self, client: Client | None) -> None:
        if self.friend:
            self.friend.close()
        self.friend = client


def _make_files(folder: Path) -> list[Path]:
    (folder / "deck").mkdir()
    for name in ("1-1.png", "8-1.png", "12-4.png"):
        shutil.copy(ART / "cards" / "sprites" / name, folder / "deck")
    for name in ("tatami.tmx", "tatami.png"):
        shutil.copy(ART / "tables" / name, folder)
    (save,) = past_matches(1, different=1)
    texts = {"match.json": json.dumps(save.match.record.to_json()), "short.cnf": "rounds = 1\n"}
    texts |= {f"broken{suffix}": "<{ = \n" for suffix in (".json", ".cnf", ".tmx", ".txt")}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    return [*sorted(folder.iterdir()), folder / "missing.json"]


@contextmanager
def small_world() -> Iterator[World]:
    enter, listen, close = FilePicker._enter, Server.__init__, Server.stop

    def enter_if_inside(picker: FilePicker, folder: Path) -> bool:
        return Path(os.path.normpath(folder)).is_relative_to(home) and enter(picker, folder)

    def listen_and_note(server: Server, options: Options) -> None:
        listen(server, options)
        world.listening.add(server.listening)

    def close_and_note(server: Server) -> None:
        world.listening.discard(server.listening)
        close(server)

    async def dial_if_ours(server: ServerAddress, join_code: str) -> object:
        if Address(server.host, server.port) not in world.listening:
            raise Refused(Reason.UNREACHABLE)
        return await dial(server, join_code)

    with (
        tempfile.TemporaryDirectory() as home,
        patch.object(Path, "home", lambda: Path(home)),
        patch.object(FilePicker, "_enter", enter_if_inside),
        patch.multiple(Server, __init__=listen_and_note, stop=close_and_note),
        patch("game.net.line.dial", dial_if_ours),
    ):
        world = World(_make_files(Path(home)))
        with running_server(Path(home, ".server")) as server:
            world.server = server.address
            try:
                yield world
            finally:
                world.set_friend(None)
