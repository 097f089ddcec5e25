"""Turns drawings into sprites and sheets."""

import io
from pathlib import Path

import oxipng
import resvg_py
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "art" / "cards" / "svg"
SPRITES = ROOT / "art" / "cards" / "sprites"
SPRITE_SIZE = (396, 648)
PLAYING_SIZE = (72, 118)
CLOTH = "#27382f"

Size = tuple[int, int]


def render(svg: str, size: Size) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size[0], height=size[1], skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def save(picture: Image.Image, path: Path) -> None:
    """Write a PNG. Flat inks pack far smaller with oxipng's filters than with Pillow's."""
    raw = io.BytesIO()
    picture.save(raw, "PNG", compress_level=1)
    path.write_bytes(oxipng.optimize_from_memory(raw.getvalue(), level=2, color_type_reduction=False))


def print_card(name: str, svg: str) -> None:
    for folder in (SOURCES, SPRITES):
        folder.mkdir(parents=True, exist_ok=True)
    (SOURCES / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")
    save(render(svg, SPRITE_SIZE), SPRITES / f"{name}.png")


def _lay(sheet: Image.Image, picture: Image.Image, size: Size, x: int, y: int) -> None:
    scaled = picture.resize(size, Image.Resampling.LANCZOS)
    sheet.paste(scaled, (x, y), scaled)


def proof_sheet(cards: list[str]) -> Image.Image:
    """A row a month: each card large, then at playing size."""
    across, down = SPRITE_SIZE[0] + 10, SPRITE_SIZE[1] + 10
    sheet = Image.new("RGB", (4 * across + PLAYING_SIZE[0] + 20, len(cards) // 4 * down + 10), CLOTH)
    for i, svg in enumerate(cards):
        row, column = divmod(i, 4)
        picture = render(svg, SPRITE_SIZE)
        _lay(sheet, picture, SPRITE_SIZE, 10 + column * across, 10 + row * down)
        _lay(sheet, picture, PLAYING_SIZE, 10 + 4 * across, 10 + row * down + column * (PLAYING_SIZE[1] + 10))
    return sheet


def contact_sheet() -> Image.Image:
    """The 48 sprites, three months to a row."""
    width, height, gap, margin = 132, 216, 6, 28
    across, down = 4 * width + 3 * gap + margin, height + margin
    sheet = Image.new("RGB", (3 * across + margin, 4 * down + margin), CLOTH)
    for month in range(12):
        row, column = divmod(month, 3)
        for rank in range(4):
            with Image.open(SPRITES / f"{month + 1}-{rank + 1}.png") as sprite:
                x = margin + column * across + rank * (width + gap)
                _lay(sheet, sprite, (width, height), x, margin + row * down)
    return sheet
