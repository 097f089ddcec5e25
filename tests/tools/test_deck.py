import json

import pytest
from PIL import Image

pytest.importorskip("resvg_py")
pytest.importorskip("oxipng")

from tools.deck.cut_ins import press
from tools.deck.cut_ins.lettering import WRITINGS
from tools.deck.kit import curve
from tools.deck.press import SPRITE_SIZE, SPRITES

NAMES = [f"{month}-{rank}" for month in range(1, 13) for rank in range(1, 5)]
NAMES += ["back-red", "back-black", "back-indigo"]


def test_every_sprite_is_a_different_card_with_clear_corners():
    assert sorted(path.stem for path in SPRITES.iterdir()) == sorted(NAMES)
    pictures = set()
    for name in NAMES:
        with Image.open(SPRITES / f"{name}.png") as sprite:
            assert (sprite.mode, sprite.size) == ("RGBA", SPRITE_SIZE)
            assert sprite.getpixel((0, 0))[3] == 0
            assert sprite.getpixel((SPRITE_SIZE[0] // 2, 0))[3] == 255
            pictures.add(sprite.tobytes())
    assert len(pictures) == len(NAMES)


def test_a_corner_is_sharp_and_a_plain_point_is_rounded():
    assert curve("0,0 30,0! 30,40").length == pytest.approx(70)
    assert curve("0,0 30,0 30,40").length > 72


def test_the_cut_ins_pictures_are_those_that_the_tool_draws():
    assert set(json.loads((press.FOLDER / "index.json").read_bytes())) == {*press.SPRITES, *WRITINGS}
