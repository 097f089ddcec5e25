"""Tiled's tilesets, and where and how Tiled draws a tile. PyTMX gets too much of that wrong."""

import math
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygame
from PIL import Image, ImageChops
from pytmx import TileFlags

from ...locale import N_
from ..core.geometry import Box, Point
from .tmx_source import MOST_PIXELS, TmxSource, beside, number

MOST_TILESETS = 256
MOST_TILES = 65_536
_LONGEST_TURNED = 2048

Tint = tuple[int, ...]
"""Red, green, blue and alpha, which multiply a picture's."""
Piece = tuple[pygame.Surface, Box]
"""A picture with premultiplied alpha, and where it lies in the map."""


class Tileset:
    def __init__(self, source: TmxSource, node: Element, home: Path) -> None:
        self._source = source
        self.on_grid = node.get("tilerendersize") == "grid"
        self.keeps_aspect = node.get("fillmode") == "preserve-aspect-fit"
        shift = node.find("tileoffset")
        self.offset = (0.0, 0.0) if shift is None else (number(shift, "x"), number(shift, "y"))
        side = node.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        self.anchor = (
            0 if "left" in side else 1 if "right" in side else 0.5,
            0 if "top" in side else 1 if "bottom" in side else 0.5,
        )
        """The point of a tile object that its position gives, in shares of its size."""
        self._tiles = {int(tile.get("id", 0)): tile for tile in node.findall("tile")}
        self._parts: dict[int, tuple[Image.Image, pygame.Rect]] = {}
        if sheet := source.picture(node, home):
            w, h = source.tile_size(node)
            margin, spacing = int(node.get("margin", 0)), int(node.get("spacing", 0))
            if min(margin, spacing) < 0:
                raise ValueError("a negative margin or spacing")
            across = range(margin, sheet.width - w + 1, w + spacing)
            down = range(margin, sheet.height - h + 1, h + spacing)
            problem = N_("its tilesets have more than the limit of {limit} tiles")
            source.spend(len(across) * len(down), MOST_TILES, problem)
            self._parts = dict(enumerate((sheet, pygame.Rect(x, y, w, h)) for y in down for x in across))
        for index, tile in self._tiles.items():
            if picture := source.picture(tile, home):
                whole = pygame.Rect(0, 0, *picture.size)
                part = [
                    number(tile, *each) for each in zip(("x", "y", "width", "height"), whole, strict=True)
                ]
                self._parts[index] = picture, whole.clip(part)

    def part(self, index: int) -> tuple[Image.Image, pygame.Rect] | None:
        if index in self._tiles and (frame := self._tiles[index].find("animation/frame")) is not None:
            self._source.left_out.add(N_("animation"))
            index = int(frame.get("tileid", index))
        return self._parts.get(index)


class Tile(NamedTuple):
    tileset: Tileset
    number: int
    size: tuple[int, int]
    flips: TileFlags


class Tiles:
    """Each look of a tile is made once."""

    def __init__(self, source: TmxSource) -> None:
        self._source = source
        self._tileset: Callable[[Element, Path], Tileset] = cache(lambda *place: Tileset(source, *place))
        self._surface = cache(self._make_surface)

    def release(self) -> None:
        """The caches refer back to this object, so it would keep their pictures until a full collection."""
        del self._tileset, self._surface

    def tilesets(self, root: Element, home: Path) -> dict[int, Tileset]:
        """Those of a map or a template, by their first tile's number."""
        found, nodes = {}, root.findall("tileset")
        if len(nodes) > MOST_TILESETS:
            raise self._source.refusal(
                N_("it has more than the limit of {limit} tilesets"), limit=MOST_TILESETS
            )
        for node in nodes:
            first, name, its_home = int(node.get("firstgid", 1)), node.get("source", ""), home
            # One that is built into Tiled, such as :/automap-tiles.tsx, has no tiles here.
            if name and not name.startswith((":/", "qrc:/")):
                node = self._source.xml(its_home := beside(home, name), "tileset")
            found[first] = self._tileset(node, its_home)
        return found

    def find(self, tilesets: dict[int, Tileset], gid: int, flips: TileFlags) -> Tile | None:
        gid &= 0x0FFFFFFF  # The bit above turns hexagons only.
        first = max((first for first in tilesets if first <= gid), default=None)
        if first is not None and (part := tilesets[first].part(gid - first)) and part[1]:
            return Tile(tilesets[first], gid - first, part[1].size, flips)
        if gid:
            self._source.left_out.add(N_("tiles that have no picture"))
        return None

    def piece(self, tile: Tile, box: Box, tint: Tint, angle: float = 0, pivot: Point = (0, 0)) -> Piece:
        """Fitted to the box, and then turned clockwise."""
        (w, h), (right, down) = map(float, tile.size), tile.tileset.offset
        across, tall = box.w / w, box.h / h
        if tile.tileset.keeps_aspect:
            across = tall = min(across, tall)
        x, y, w, h = box.cx + right * across, box.cy + down * tall, w * across, h * tall
        if tile.flips.flipped_diagonally:
            x, y, w, h = x + (box.h - box.w) / 2, y + (box.h - box.w) / 2, h, w
        if not angle % 360:
            return self._surface(tile, tint), Box.around((x, y), w, h)
        scale = min(1, _LONGEST_TURNED / max(w, h))
        surface = self._surface(tile, tint, (math.ceil(w * scale), math.ceil(h * scale)), angle)
        centre = (pygame.Vector2(x, y) - pivot).rotate(angle) + pivot
        return surface, Box.around((centre.x, centre.y), *(side / scale for side in surface.get_size()))

    def _make_surface(
        self, tile: Tile, tint: Tint, size: tuple[int, int] | None = None, angle: float = 0
    ) -> pygame.Surface:
        part = tile.tileset.part(tile.number)
        assert part
        picture = part[0].crop((*part[1].topleft, *part[1].bottomright))
        for wanted, flip in (
            (tile.flips.flipped_diagonally, Image.Transpose.TRANSPOSE),
            (tile.flips.flipped_horizontally, Image.Transpose.FLIP_LEFT_RIGHT),
            (tile.flips.flipped_vertically, Image.Transpose.FLIP_TOP_BOTTOM),
        ):
            picture = picture.transpose(flip) if wanted else picture
        if size:
            picture = picture.resize(size).rotate(-angle, Image.Resampling.BILINEAR, expand=True)
        return self.tinted(picture, tint)

    def tinted(self, picture: Image.Image, tint: Tint) -> pygame.Surface:
        problem = N_("its tinted, flipped and turned pictures have more than the limit of {limit} pixels")
        self._source.spend(picture.width * picture.height, 2 * MOST_PIXELS, problem)
        if min(tint[:3]) < 255:
            # Tiled tints a half-transparent pixel as if it lay on white.
            alpha = picture.getchannel("A")
            picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
            picture.putalpha(alpha)
        if min(tint) < 255:
            picture = ImageChops.multiply(picture, Image.new("RGBA", picture.size, tint))
        return pygame.image.frombytes(picture.convert("RGBa").tobytes(), picture.size, "RGBA").convert_alpha()
