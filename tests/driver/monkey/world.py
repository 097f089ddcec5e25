"""All that the monkey can reach: a scratch folder with files to open, and this process's own hosts."""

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
from game.net import wire
from game.net.address import Address
from game.net.link import Link
from game.net.messages import Reason
from game.ui.core.dialogs.file_picker import FilePicker

from ..past_matches import past_matches


@dataclass
class World:
    files: list[Path]
    friend: Link | None = None
    """The other end of the latest network match."""
    listening: set[Address] = field(default_factory=set)

    def set_friend(self, link: Link | None) -> None:
        if self.friend:
            self.friend.close()
        self.friend = link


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
    enter, listen, close = FilePicker._enter, wire.Listener.__init__, wire.Listener.close

    def enter_if_inside(picker: FilePicker, folder: Path) -> bool:
        return Path(os.path.normpath(folder)).is_relative_to(home) and enter(picker, folder)

    def listen_and_note(listener: wire.Listener, address: Address) -> None:
        listen(listener, address)
        world.listening.add(listener.address)

    def close_and_note(listener: wire.Listener) -> None:
        world.listening.discard(listener.address)
        close(listener)

    def dial_if_ours(address: Address) -> wire.Line:
        if address in world.listening:
            return wire.dial(address)
        line = wire.Line()
        line._end = Reason.UNREACHABLE
        return line

    with (
        tempfile.TemporaryDirectory() as home,
        patch.object(Path, "home", lambda: Path(home)),
        patch.object(FilePicker, "_enter", enter_if_inside),
        patch.multiple(wire.Listener, __init__=listen_and_note, close=close_and_note),
        patch("game.net.guest.dial", dial_if_ours),
    ):
        world = World(_make_files(Path(home)))
        try:
            yield world
        finally:
            world.set_friend(None)
