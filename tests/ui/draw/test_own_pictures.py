import contextlib
import random

import pytest
from PIL import Image, ImageDraw

from game.store.files import FileError
from game.ui.assets.own_pictures import CARD_SIZE, read_card

RED, BLUE = (200, 0, 0), (0, 0, 200)


def near(colour, wanted):
    return colour[3] == 255 and all(abs(a - b) < 40 for a, b in zip(colour, wanted, strict=False))


def scan(size):
    """A blue card with a red edge, on white."""
    picture = Image.new("RGB", size, "white")
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, *size), min(size) / 9, BLUE, RED, min(size) // 15)
    return picture


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp", "gif"])
@pytest.mark.parametrize("size", [(200, 330), (300, 300), (100, 400)])
def test_any_picture_becomes_a_card_with_clean_round_corners(tmp_path, size, suffix):
    scan(size).save(path := tmp_path / f"card.{suffix}", quality=95)
    card = read_card(path)
    assert card.get_size() == CARD_SIZE and card.get_at((0, 0)).a == 0
    assert near(card.get_at((10, 10)), RED) and near(card.get_at(card.get_rect().center), BLUE)


def test_a_photograph_loses_the_table_around_its_card(tmp_path):
    photograph = Image.new("RGB", (600, 800), (225, 215, 190))
    photograph.paste(scan((300, 490)), (170, 140))
    photograph.save(tmp_path / "card.jpg")
    card = read_card(tmp_path / "card.jpg")
    assert near(card.get_at((10, 300)), RED) and near(card.get_at((60, 60)), BLUE)


def test_a_photograph_is_turned_upright(tmp_path):
    picture, exif = Image.new("RGB", (330, 200), BLUE), Image.Exif()
    picture.paste(RED, (0, 0, 100, 200))
    exif[0x0112] = 6
    picture.convert("CMYK").save(tmp_path / "card.jpg", exif=exif)
    card = read_card(tmp_path / "card.jpg")
    assert near(card.get_at((198, 80)), RED) and near(card.get_at((198, 560)), BLUE)


@pytest.mark.parametrize("size", [(1, 1), (1, 5000), (5000, 1)])
def test_a_sliver_is_still_a_card(tmp_path, size):
    Image.new("P", size).save(tmp_path / "card.png")
    assert read_card(tmp_path / "card.png").get_size() == CARD_SIZE


def test_a_huge_picture_is_refused_from_its_header(tmp_path):
    Image.new("1", (6000, 6000)).save(path := tmp_path / "huge.png")
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(FileError, match=r"huge\.png: it is larger than the limit"):
        read_card(path)


def test_fuzz(tmp_path):
    read = 0
    for seed in range(24):
        rng, path = random.Random(seed), tmp_path / f"card.{('png', 'jpg', 'webp')[seed % 3]}"
        scan((30, 50)).save(path)
        data = bytearray(path.read_bytes())
        data[rng.randrange(len(data))] = rng.randrange(256)
        path.write_bytes(data[: rng.choice((None, 60))])
        with contextlib.suppress(FileError):
            read += read_card(path).get_size() == CARD_SIZE
    assert 0 < read < 24
