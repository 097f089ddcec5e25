"""Each reader at the usual size, at ten and a hundred times that, and past its limit. In CPU time."""

import json
import random
import re
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.assets import ART
from game.engine import InvalidInput, Match, Rules, from_request, to_request
from game.store import json_text, record_file, rule_file, save_file, settings_file
from game.store.files import read_text
from game.store.settings import Settings
from game.ui.assets import own_pictures
from game.ui.assets.table_map import TableMap
from tests.driver.headless import headless_game
from tests.driver.past_matches import past_matches

_REPEATS = 7


class Reader(NamedTuple):
    write: Callable[[Path, int], object]
    """Makes a file so many times the usual size."""
    read: Callable[[Path], object]
    too_many: int
    """A multiple that is past the limit."""


def _text(make: Callable[[int], str]) -> Callable[[Path, int], object]:
    return lambda path, times: path.write_text(make(times), encoding="utf-8")


def _padded(data: dict[str, object]) -> Callable[[Path, int], object]:
    """Most formats cannot grow but by members that the reader does not know."""

    def make(times: int) -> str:
        count = len(json.dumps(data)) * (times - 1) // len('"x000000": 0, ')
        return json.dumps(data | {f"x{number:06}": 0 for number in range(count)})

    return _text(make)


def _write_picture(path: Path, times: int) -> None:
    with Image.open(ART / "cards" / "sprites" / "1-1.png") as card:
        size = round(card.width * times**0.5), round(card.height * times**0.5)
        card.resize(size, Image.Resampling.NEAREST).save(path, "PNG", compress_level=1)


def _write_map(path: Path, times: int) -> None:
    shutil.copy(ART / "tables" / "tatami.png", path.parent)
    text = (ART / "tables" / "tatami.tmx").read_text(encoding="utf-8")
    text = re.sub(r'(?<="csv">)[^<]+', lambda cells: ",".join([cells[0].strip()] * times), text)
    path.write_text(text.replace('height="8"', f'height="{8 * times}"'), encoding="utf-8")


def _read_settings(path: Path) -> None:
    """A refused file is set aside, so it reads a copy."""
    folder = Path(tempfile.mkdtemp(dir=path.parent))
    shutil.copy(path, folder / settings_file.NAME)
    if complaints := settings_file.SettingsFile(folder).update(0):
        raise InvalidInput(complaints[0])


def _readers() -> dict[str, Reader]:
    (save,) = past_matches(1)
    record, most = save.match.record, json_text.MOST_CHARACTERS
    dealt = Match(Rules(), 0)
    dealt.deal(rng=random.Random(1))
    settings = {"format": settings_file.FORMAT, "version": settings_file.VERSION, **vars(Settings())}
    rules = rule_file.to_text(Rules())
    line = json.dumps(record.to_json()) + "\n"

    def read_records(path: Path) -> object:
        return list(record_file.read_matches(path))

    def read_request(path: Path) -> object:
        with path.open("rb") as file:
            return from_request(json_text.decode_line(file.readline(most + 1)))

    return {
        "house_rules": Reader(_text(lambda times: rules * times), rule_file.read, 1000),
        "record": Reader(_padded(record.to_json()), read_records, 1000),
        "file_of_records": Reader(_text(lambda times: line * times), read_records, 210_000_000 // len(line)),
        "save": Reader(
            _padded(json.loads(save_file.to_text(save))),
            lambda path: save_file.from_text(read_text(path, most)),
            1000,
        ),
        "settings": Reader(_padded(settings), _read_settings, 1000),
        "bot_request": Reader(_padded(to_request(dealt.view(0))), read_request, 1000),
        "picture": Reader(_write_picture, own_pictures.read_card, 100),
        "map": Reader(_write_map, lambda path: TableMap(path).picture((1920, 1080)), 2100),
    }


def _refuse(reader: Reader, path: Path) -> None:
    try:
        reader.read(path)
    except InvalidInput as error:
        if "limit" not in str(error):
            raise
    else:
        raise AssertionError(f"{path.name} is within the limit")


def _milliseconds(read: Callable[[], object]) -> float:
    times = []
    for _ in range(_REPEATS):
        start = time.process_time()
        read()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def measure() -> dict[str, float]:
    figures = {}
    with headless_game(), tempfile.TemporaryDirectory() as folder:
        for name, reader in _readers().items():
            path = Path(folder) / name
            for times in (1, 10, 100):
                if times < reader.too_many:
                    reader.write(path, times)
                    figures[f"read_{name}_ms_x{times}"] = _milliseconds(partial(reader.read, path))
            reader.write(path, reader.too_many)
            figures[f"refuse_{name}_ms"] = _milliseconds(partial(_refuse, reader, path))
    return figures
