"""What only the pictures can tell, tried on our own cards."""

from functools import cache

import numpy as np
import pytest
from PIL import Image

from game.engine import DECK
from game.store.decks.folder import SHEET_SIZE, find_deck
from game.store.files import FileError
from game.ui.assets.deck import SPRITES

W, H = 55, 90


@cache
def small(name):
    with Image.open(SPRITES / f"{name}.png") as picture:
        return picture.convert("RGBA").resize((W, H))


@pytest.mark.parametrize("back", ["back-red", "back-black", "back-indigo"])
@pytest.mark.parametrize("naming", ["{}.png", "IMG_77{:02}.png"])
@pytest.mark.parametrize("back_at", [0, 48])
def test_of_49_in_a_row_the_back_is_found_at_either_end(tmp_path, back, naming, back_at):
    row = [*DECK[:back_at], back, *DECK[back_at:]]
    for number, name in enumerate(row):
        small(name).save(tmp_path / naming.format(number), compress_level=1)
    deck = find_deck(tmp_path)
    assert deck.found.cards == {card: naming.format(row.index(card)) for card in DECK}
    assert deck.found.back == naming.format(back_at) and deck.guessed
    assert deck.found.switched("back_first", deck.orders).back == naming.format(48 - back_at)


@pytest.mark.parametrize(
    ("columns", "down", "back"),
    [(12, True, None), (12, False, None), (8, False, None), (4, False, None), (6, True, None),
     (12, True, (12, 0)), (12, True, (0, 4)), (7, False, (6, 6)), (10, False, (8, 4))],
)  # fmt: skip
@pytest.mark.parametrize(
    ("gap", "ground"), [(0, (0, 0, 0, 0)), (0, "black"), (7, "white"), (3, (0, 0, 0, 0))]
)
def test_a_sheet_is_cut_into_its_cards(tmp_path, columns, down, back, gap, ground):
    cells = {
        card: divmod(card.number, 48 // columns) if down else divmod(card.number, columns)[::-1]
        for card in DECK
    }
    cells |= {"back-red": back} if back else {}
    corners = {name: (2 * gap + x * (W + gap), 3 * gap + y * (H + gap)) for name, (x, y) in cells.items()}
    right, bottom = np.max(list(corners.values()), axis=0)
    sheet = Image.new("RGBA", (right + W + gap, bottom + H + gap), ground)
    for name, corner in corners.items():
        sheet.alpha_composite(small(name), corner)
    sheet.save(tmp_path / "hanafuda1.png", compress_level=1)
    deck = find_deck(tmp_path)
    assert deck.guessed == set(DECK) and bool(deck.found.back) == bool(back)
    for (x, y), picture in zip(corners.values(), deck.found.pictures, strict=False):
        assert deck.cells[picture] == pytest.approx((x, y, x + W, y + H), abs=3)


def test_a_drawing_is_cut_as_large_as_it_is_read(tmp_path):
    cards = "".join(f'<rect x="{n % 12 * 40}" y="{n // 12 * 60}" width="36" height="56"/>' for n in range(48))
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 480 240">{cards}</svg>'
    (tmp_path / "all.svg").write_text(drawing)
    last = [length * SHEET_SIZE[0] / 480 for length in (440, 180, 476, 236)]
    assert find_deck(tmp_path).cells["all.svg#48"] == pytest.approx(last, abs=5)


def test_other_pictures_are_no_sheets(tmp_path):
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 255, (360, 660, 3), dtype=np.uint8))
    for picture in (noise, Image.new("RGB", (660, 360), "red"), Image.new("L", (1, 1))):
        picture.save(tmp_path / "picture.png", compress_level=1)
        with pytest.raises(FileError, match="not a sheet"):
            find_deck(tmp_path / "picture.png")
    for path in [*SPRITES.glob("back-*.png"), *SPRITES.glob("[35]-1.png")]:
        with pytest.raises(FileError, match="not a sheet"):
            find_deck(path)
