"""Reads a Tiled map within limits. PyTMX knows no groups or templates, so it gets the map without them."""

import base64
import math
import os
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

import pygame
import pytmx
from pytmx.util_pygame import handle_transformation

from ...locale import N_
from ...store.files import FileError, read_text
from .own_pictures import as_surface, read_picture

VERSION = 1
MOST_CHARACTERS = 2_000_000
"""In the map, its tilesets and its templates together."""
MOST_LAYERS = 32
MOST_CELLS = 200_000
MOST_OBJECTS = 1000
MOST_TILES = 65_536
MOST_PIXELS = 40_000_000
TILE_SIDES = range(8, 4097)

_LAYERS = ("layer", "imagelayer", "objectgroup", "group")
_FARTHEST = 1e7


class Placing(NamedTuple):
    """A layer's own, with those of the groups around it."""

    x: float = 0
    y: float = 0
    opacity: float = 1


class TmxFile:
    def __init__(self, path: Path) -> None:
        """Raises FileError."""
        self._path = path
        self._spent: dict[str, int] = {}
        self._templates: dict[Path, Element] = {}
        self.pictures: dict[Path, pygame.Surface] = {}
        self._placings: list[Placing] = []
        self.map = pytmx.TiledMap(image_loader=self._tile_cutter, load_all=False)
        self.map.filename = str(path.absolute())
        try:
            self.map.parse_xml(self._plain(self._xml(path, "map")))
        except FileError:
            raise
        except Exception as error:  # PyTMX raises bare Exceptions, and whatever a strange file trips over.
            raise self.refusal(N_("it is damaged ({reason})"), reason=str(error)[:80]) from error

    def layers(self) -> Iterator[tuple[Any, Placing]]:
        """From the bottom up."""
        return ((self.map.layernames[str(index)], placing) for index, placing in enumerate(self._placings))

    def refusal(self, problem: str, **fields: object) -> FileError:
        return FileError(self._path.name, problem, **fields)

    def _spend(self, amount: int, limit: int, problem: str) -> None:
        self._spent[problem] = self._spent.get(problem, 0) + amount
        if self._spent[problem] > limit:
            raise self.refusal(problem, limit=f"{limit:,}")

    def _xml(self, path: Path, tag: str) -> Element:
        if not os.path.isfile(path):  # noqa: PTH113 (never raises)
            raise FileError(path.name, N_("the file is missing"))
        text = read_text(path, MOST_CHARACTERS)
        self._spend(len(text), MOST_CHARACTERS, N_("it is longer than the limit of {limit} characters"))
        foreign = N_("this is not one of Tiled's XML files (.tmx, .tsx or .tx)")
        # Tiled declares no entities, and they could swell a file past every limit.
        if "<!ENTITY" in text or not text.lstrip().startswith("<"):
            raise FileError(path.name, foreign)
        try:
            root = fromstring(text.lstrip())
        except ParseError as error:
            raise FileError(path.name, N_("it is damaged ({reason})"), reason=error) from None
        if root.tag != tag:
            raise FileError(path.name, foreign)
        return root

    def _plain(self, root: Element) -> Element:
        version = root.find("properties/property[@name='koikoi_version']")
        if version is not None and version.get("value") != str(VERSION):
            raise self.refusal(N_("it is made for another version of the game"))
        if root.get("orientation", "orthogonal") != "orthogonal" or root.get("infinite") == "1":
            raise self.refusal(N_("in Tiled's map properties, choose Orthogonal and untick Infinite"))
        self._check_tile_size(root)
        plain = Element("map", root.attrib)
        plain.extend([*map(self._tileset, root.findall("tileset")), *self._flattened(root, Placing())])
        return plain

    def _check_tile_size(self, node: Element) -> None:
        if not all(int(node.get(side, 0)) in TILE_SIDES for side in ("tilewidth", "tileheight")):
            problem = N_("a tile must be from {low} to {high} pixels each way")
            raise self.refusal(problem, low=TILE_SIDES[0], high=TILE_SIDES[-1])

    def _tileset(self, node: Element) -> Element:
        first, home = node.get("firstgid", "1"), self._path
        if source := node.get("source"):
            home = self._path.parent / source
            node = self._xml(home, "tileset")
        sides = {side: node.get(side, "0") for side in ("tilewidth", "tileheight", "margin", "spacing")}
        plain = Element("tileset", sides, firstgid=first)
        if (sheet := self._image(node, home)) is not None:
            self._check_tile_size(node)
            w, h, margin, spacing = map(int, sides.values())
            if min(margin, spacing) < 0:
                raise ValueError("a negative margin or spacing")
            count = int(sheet.attrib["width"]) // w * (int(sheet.attrib["height"]) // h)
            self._spend(count, MOST_TILES, N_("its tilesets have more than the limit of {limit} tiles"))
            # PyTMX adds the margin to the picture's size, and would cut tiles beyond its edge.
            sheet.attrib |= {side: str(int(sheet.attrib[side]) - margin) for side in ("width", "height")}
            plain.append(sheet)
        for tile in node.findall("tile"):
            if (image := self._image(tile, home)) is not None:
                plain.append(Element("tile", id=tile.get("id", "0")))
                plain[-1].append(image)
        return plain

    def _image(self, parent: Element, home: Path) -> Element | None:
        """The parent's picture, read, with its full path and its true size."""
        node = parent.find("image")
        if node is None or not node.get("source"):
            return None
        path = (home.parent / node.attrib["source"].replace("\\", "/")).absolute()
        if path not in self.pictures:
            picture = read_picture(path)
            problem = N_("its pictures have more than the limit of {limit} pixels")
            self._spend(picture.width * picture.height, MOST_PIXELS, problem)
            surface = as_surface(picture)
            if colour := node.get("trans"):
                surface = surface.convert()
                surface.set_colorkey("#" + colour.lstrip("#"))
            self.pictures[path] = surface.convert_alpha()
        w, h = self.pictures[path].get_size()
        return Element("image", source=str(path), width=str(w), height=str(h))

    def _tile_cutter(
        self, path: str, *_colour_key: object, **_options: object
    ) -> Callable[..., pygame.Surface]:
        picture = self.pictures[Path(path)]

        def cut(part: pygame.Rect | None = None, flips: object = None) -> pygame.Surface:
            tile = picture.subsurface(part) if part else picture
            return handle_transformation(tile, flips) if flips else tile

        return cut

    def _flattened(self, group: Element, outer: Placing) -> Iterator[Element]:
        for node in (child for child in group if child.tag in _LAYERS):
            self._spend(1, MOST_LAYERS, N_("it has more than the limit of {limit} layers"))
            opacity = min(max(_number(node, "opacity", 1), 0), 1) * (node.get("visible") != "0")
            placing = Placing(
                outer.x + _number(node, "offsetx"),
                outer.y + _number(node, "offsety"),
                outer.opacity * opacity,
            )
            if node.tag == "group":
                yield from self._flattened(node, placing)
                continue
            kept = {key: node.get(key, "0") for key in ("width", "height", "repeatx", "repeaty")}
            plain = Element(node.tag, kept, name=str(len(self._placings)))
            if node.tag == "layer":
                plain.append(self._cells(node))
            elif node.tag == "objectgroup":
                plain.extend([self._object(each) for each in node.findall("object")])
            elif (image := self._image(node, self._path)) is not None:
                plain.append(image)
            else:
                continue
            self._placings.append(placing)
            yield plain

    def _cells(self, layer: Element) -> Element:
        w, h, data = int(layer.get("width", 0)), int(layer.get("height", 0)), layer.find("data")
        self._spend(abs(w * h), MOST_CELLS, N_("its layers have more than the limit of {limit} cells"))
        encoding = (None, None) if data is None else (data.get("encoding"), data.get("compression") or None)
        if data is None or encoding[0] not in ("csv", "base64") or encoding[1] not in (None, "zlib", "gzip"):
            raise self.refusal(N_("in Tiled's map properties, set the Tile Layer Format to CSV or zlib"))
        text = data.text or ""
        if encoding[0] == "csv":
            count = text.count(",") + 1
        elif encoding[1]:
            count = len(zlib.decompressobj(47).decompress(base64.b64decode(text), 4 * abs(w * h) + 4)) // 4
        else:
            count = len(base64.b64decode(text)) // 4
        if count != w * h or w < 1:
            name = layer.get("name", "")[:40]
            raise self.refusal(N_("the layer {name} does not have as many cells as its size says"), name=name)
        return data

    def _object(self, node: Element) -> Element:
        self._spend(1, MOST_OBJECTS, N_("it has more than the limit of {limit} objects"))
        if source := node.get("template"):
            path = self._path.parent / source
            if path not in self._templates:
                self._templates[path] = self._xml(path, "template").findall("object")[0]
            # A template's tile is numbered in a tileset of its own.
            node = Element("object", self._templates[path].attrib | {"gid": "0"} | node.attrib)
        lengths = {key: str(_number(node, key)) for key in ("x", "y", "width", "height", "rotation")}
        name = node.get("name") or node.get("type") or node.get("class", "")
        return Element(
            "object", lengths, name=name, gid=node.get("gid", "0"), visible=node.get("visible", "1")
        )


def _number(node: Element, key: str, default: float = 0) -> float:
    value = float(node.get(key, default))
    if math.isnan(value) or abs(value) > _FARTHEST:
        raise ValueError(f"{node.get('name', node.tag)}: {key}={value:g}")
    return value
