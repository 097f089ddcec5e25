"""Reads a Tiled map into layers of pictures. PyTMX reads the cells and the objects, each layer by itself."""

import base64
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pytmx
from PIL import ImageColor
from pytmx.pytmx import decode_gid

from ...locale import N_
from ...store.files import FileError
from ..core.geometry import Box
from .tmx_source import TmxSource, beside, number
from .tmx_tiles import Piece, Tiles, Tileset, Tint

VERSION = 1
MOST_LAYERS = 32
MOST_CELLS = 200_000
MOST_OBJECTS = 1000

_LAYERS = ("layer", "imagelayer", "objectgroup", "group")
_SHAPES = dict.fromkeys(("ellipse", "capsule", "polygon", "polyline", "point"), N_("the outlines of shapes"))
_NOT_DRAWN = {"text": N_("text objects"), **_SHAPES}


class Placing(NamedTuple):
    """A layer's own, with those of the groups around it."""

    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: Tint = (255, 255, 255, 255)

    def faded(self, opacity: float = 1) -> Tint:
        return *self.tint[:3], round(self.tint[3] * self.opacity * opacity)


class Layer(NamedTuple):
    pieces: list[Piece]
    placing: Placing
    period: tuple[float, float] = (0, 0)
    """How often it repeats, across and down; 0 is not at all."""


class TmxFile:
    def __init__(self, path: Path) -> None:
        """Raises FileError."""
        self._source = source = TmxSource(path)
        self.refusal, self.left_out = source.refusal, source.left_out
        self.map = pytmx.TiledMap()
        self.drawn: list[Layer] = []
        """From the bottom up."""
        self._object_layers: list[tuple[Any, Placing]] = []
        self._tiles = Tiles(source)
        try:
            root = source.xml(path, "map")
            self._read_properties(root)
            self._tilesets = self._tiles.tilesets(root, path)
            self._read_group(root, Placing())
        except FileError:
            raise
        except Exception as error:  # PyTMX raises bare Exceptions, and whatever a strange file trips over.
            raise self.refusal(N_("it is damaged ({reason})"), reason=str(error)[:80]) from error
        source.release()
        self._tiles.release()
        del self._tiles, self._tilesets

    def layers(self) -> Iterator[tuple[Any, Placing]]:
        """The object layers, hidden ones too."""
        return iter(self._object_layers)

    def _read_properties(self, root: Element) -> None:
        version = root.find("properties/property[@name='koikoi_version']")
        if version is not None and version.get("value") != str(VERSION):
            raise self.refusal(N_("it is made for another version of the game"))
        if root.get("orientation", "orthogonal") != "orthogonal" or root.get("infinite") == "1":
            raise self.refusal(N_("in Tiled's map properties, choose Orthogonal and untick Infinite"))
        self.map.tilewidth, self.map.tileheight = self._source.tile_size(root)
        self.map.background_color = root.get("backgroundcolor")
        self.map.renderorder = root.get("renderorder", "right-down")

    def _read_group(self, group: Element, outer: Placing) -> None:
        for node in (child for child in group if child.tag in _LAYERS):
            self._source.spend(1, MOST_LAYERS, N_("it has more than the limit of {limit} layers"))
            written = node.get("tintcolor", "").lstrip("#") or "ffffff"  # AARRGGBB or RRGGBB
            tint = ImageColor.getrgb(f"#{written[-6:]}{written[:-6] or 'ff'}")
            # Before Tiled 0.15, an image layer's offset was its x and y.
            offset = "" if node.tag == "imagelayer" and "offsetx" not in node.attrib else "offset"
            placing = Placing(
                outer.x + number(node, offset + "x"),
                outer.y + number(node, offset + "y"),
                outer.opacity * _opacity(node),
                tuple(own * other // 255 for own, other in zip(tint, outer.tint, strict=True)),
            )
            if placing.opacity and (number(node, "parallaxx", 1), number(node, "parallaxy", 1)) != (1, 1):
                self.left_out.add(N_("parallax"))
            if placing.opacity and node.get("mode", "normal") != "normal":
                self.left_out.add(N_("blend modes"))
            if node.tag == "group":
                self._read_group(node, placing)
            elif node.tag == "objectgroup":
                self._read_objects(node, placing)
            elif node.tag == "layer":
                self._read_cells(node, placing)
            elif placing.opacity and (picture := self._source.picture(node, self._source.path)):
                w, h = picture.size
                box = Box(0, 0, w, h)
                period = w * (node.get("repeatx") == "1"), h * (node.get("repeaty") == "1")
                self.drawn.append(
                    Layer([(self._tiles.tinted(picture, placing.faded()), box)], placing, period)
                )

    def _read_cells(self, node: Element, placing: Placing) -> None:
        layer = pytmx.TiledTileLayer(self.map, self._checked(node))
        if not placing.opacity:
            return
        w, h, order = self.map.tilewidth, self.map.tileheight, self.map.renderorder
        # PyTMX numbers afresh each tile that it meets, with its flips.
        used, in_cell = {cell for row in layer.data for cell in row}, {}
        for gid, looks in self.map.gidmap.items():
            for cell, flips in looks:
                if cell in used and (tile := self._tiles.find(self._tilesets, gid, flips)):
                    across, tall = (w, h) if tile.tileset.on_grid else tile.size
                    # A tile larger than its cell stands on the cell's lower left corner.
                    in_cell[cell] = self._tiles.piece(tile, Box(0, h - tall, across, tall), placing.faded())
        pieces = [
            (in_cell[cell][0], in_cell[cell][1].moved(column * w, row * h))
            for row in range(layer.height)[:: -1 if "up" in order else 1]
            for column in range(layer.width)[:: -1 if "left" in order else 1]
            if (cell := layer.data[row][column]) in in_cell
        ]
        self.drawn.append(Layer(pieces, placing, (layer.width * w, layer.height * h)))

    def _checked(self, layer: Element) -> Element:
        """A tile layer with nothing but its cells, which PyTMX would unpack without a limit."""
        w, h, data = int(layer.get("width", 0)), int(layer.get("height", 0)), layer.find("data")
        self._source.spend(abs(w * h), MOST_CELLS, N_("its layers have more than the limit of {limit} cells"))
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
        plain = Element("layer", width=str(w), height=str(h))
        plain.append(data)
        return plain

    def _read_objects(self, layer: Element, placing: Placing) -> None:
        plain, pieces = Element("objectgroup"), []
        for node, tilesets in map(self._with_template, layer.findall("object")):
            x, y, w, h, angle = (number(node, key) for key in ("x", "y", "width", "height", "rotation"))
            box, shown = Box(x, y, w, h), placing.opacity and _opacity(node)
            if tile := self._tiles.find(tilesets, *decode_gid(int(node.get("gid", 0)))):
                w, h = w or tile.size[0], h or tile.size[1]
                box = Box(x - w * tile.tileset.anchor[0], y - h * tile.tileset.anchor[1], w, h)
                if shown and min(w, h) > 0:
                    pieces.append((y, self._tiles.piece(tile, box, placing.faded(shown), angle, (x, y))))
            elif shown:
                self.left_out.update(_NOT_DRAWN[child.tag] for child in node if child.tag in _NOT_DRAWN)
            lengths = dict(
                zip(("x", "y", "width", "height", "rotation"), map(str, (*box, angle)), strict=True)
            )
            name = node.get("name") or node.get("type") or node.get("class", "")
            plain.append(Element("object", lengths, name=name, visible=node.get("visible", "1")))
        if layer.get("draworder") != "index":
            pieces.sort(key=lambda piece: piece[0])
        self.drawn.append(Layer([piece for _y, piece in pieces], placing))
        self._object_layers.append((pytmx.TiledObjectGroup(self.map, plain, {}), placing))

    def _with_template(self, node: Element) -> tuple[Element, dict[int, Tileset]]:
        """The object with all that it takes from its template, and the tilesets that number its tile."""
        self._source.spend(1, MOST_OBJECTS, N_("it has more than the limit of {limit} objects"))
        if not (name := node.get("template")):
            return node, self._tilesets
        template = self._source.xml(path := beside(self._source.path, name), "template")
        base = template.findall("object")[0]
        whole = Element("object", base.attrib | node.attrib)
        whole.extend([*base, *node])
        return whole, self._tilesets if "gid" in node.attrib else self._tiles.tilesets(template, path)


def _opacity(node: Element) -> float:
    return min(max(number(node, "opacity", 1), 0), 1) * (node.get("visible") != "0")
