"""Each of Tiled's features is drawn as Tiled draws it, or named. Tiled 1.8.2 drew the PNGs."""

import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image

from game.ui.assets import ground
from game.ui.assets.table_map import map_path
from game.ui.assets.tmx_file import TmxFile
from tests.driver.tours.settings import drop

MAPS = Path(__file__).with_name("maps")
PAIR = '<tile id="0"><image source="pink-green.png"/></tile>'
CELLS = '<layer width="2" height="1"{}><data encoding="csv">{}</data></layer>'


@pytest.fixture(autouse=True)
def _evenly_lit(request, monkeypatch):
    if not pygame.display.get_surface():
        request.getfixturevalue("driver")
    monkeypatch.setattr(
        ground,
        "_lamplight",
        lambda size: pygame.image.frombytes(b"\xff" * 3 * size[0] * size[1], size, "RGB"),
    )


def painted(path, size, scale=1):
    return pygame.surfarray.array3d(ground.Ground(TmxFile(path)).paint(size, (0, 0), scale)).astype(int)


def colours(pixels):
    """Green, pink or the black background, as g, p and a dot."""
    return "".join("." if red + green < 30 else "g" if green > red else "p" for red, green, _blue in pixels)


@pytest.fixture
def made(tmp_path):
    """A map of two cells, each 64 pixels square."""

    def make(content):
        for path in MAPS.glob("*.*"):
            shutil.copy(path, tmp_path)
        (path := tmp_path / "made.tmx").write_text(
            f'<map tilewidth="64" tileheight="64" backgroundcolor="#000000">{content}</map>'
        )
        return path

    return make


@pytest.mark.parametrize("name", ["tiled-1", "tiled-2", "tiled-3", "tiled-4"])
def test_mixed_features_look_as_in_tiled(name):
    with Image.open(MAPS / name / "as-tiled-draws-it.png") as picture:
        wanted = np.asarray(picture).swapaxes(0, 1)
    differs = np.abs(painted(MAPS / name / "m.tmx", wanted.shape[:2]) - wanted).max(axis=2) > 12
    # The edges within a stretched or turned tile are smoothed otherwise.
    assert differs.mean() < 0.01


@pytest.mark.parametrize(
    ("name", "wanted"), [("image-rect", "gggg"), ("template-object", "gggg"), ("flipped-object", "ggpp")]
)
def test_shared_cases(name, wanted):
    assert colours(painted(MAPS / f"{name}.tmx", (96, 64), 1 / 32)[12::24, 32]) == wanted


@pytest.mark.parametrize(
    ("content", "across", "down"),
    [(f'<tileset tilerendersize="grid">{PAIR}</tileset>' + CELLS.format("", "1,2147483649"),
      "ppggggpp", "pppp"),
     ('<tileset tilerendersize="grid" fillmode="preserve-aspect-fit"><tile id="0" x="128" width="128">'
      '<image source="pink-green.png"/></tile></tileset>' + CELLS.format("", "1,0"), ".gg.....", "gggg"),
     (f'<tileset fillmode="preserve-aspect-fit">{PAIR}</tileset>'
      '<objectgroup><object gid="1" y="64" width="128" height="64"/></objectgroup>', "..ppgg..", "...."),
     (f'<tileset>{PAIR}</tileset><objectgroup><object template="mat.tx" y="32" width="32" height="32"/>'
      '<object template="mat.tx" gid="1" x="64" y="64" width="64" height="64"/></objectgroup>',
      "gg..ppgg", "gg.."),
     (f'<tileset source=":/automap-tiles.tsx" firstgid="1"/><tileset firstgid="6" tilerendersize="grid">'
      f"{PAIR}</tileset>" + CELLS.format("", "0,6"), "....ppgg", "...."),
     (f'<tileset>{PAIR}</tileset><objectgroup><object gid="1" y="64" opacity="0"/></objectgroup>',
      "........", "....")],
)  # fmt: skip
def test_features_newer_than_that_tiled(made, content, across, down):
    pixels = painted(path := made(content), (128, 64))
    assert (colours(pixels[8::16, 24]), colours(pixels[24, 8::16])) == (across, down)
    assert not TmxFile(path).left_out


@pytest.mark.parametrize(
    ("content", "feature"),
    [(CELLS.format(' parallaxx="0.5"', "0,0"), "parallax"),
     (CELLS.format(' mode="multiply"', "0,0"), "blend modes"),
     (CELLS.format("", "0,7"), "tiles that have no picture"),
     ("<objectgroup><object><text>Hello</text></object></objectgroup>", "text objects"),
     ("<objectgroup><object><ellipse/></object></objectgroup>", "the outlines of shapes"),
     ('<imagelayer><image format="png"><data/></image></imagelayer>', "pictures stored inside the map"),
     (f'<tileset>{PAIR}<tile id="1"><animation><frame tileid="0"/></animation></tile></tileset>'
      + CELLS.format("", "2,0"), "animation")],
)  # fmt: skip
def test_what_is_left_out_is_named_unless_it_is_hidden(made, content, feature):
    assert TmxFile(made(content)).left_out == {feature}
    assert not TmxFile(made(f'<group visible="0">{content}</group>')).left_out


def test_the_player_is_told_what_is_left_out(driver, tmp_path):
    shutil.copytree(map_path("cloth").parent, tmp_path, dirs_exist_ok=True)
    path = tmp_path / "cloth.tmx"
    path.write_text(path.read_text().replace("<layer ", '<layer parallaxy="2" '))
    drop(driver, path)
    assert "cloth.tmx is drawn without: parallax." in driver.app.notices.waiting
