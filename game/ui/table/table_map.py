"""A table as a Tiled map: its zones and its ground."""

import math
from pathlib import Path

import pygame
import pytmx

from ...assets import ART
from ...engine import InvalidInput
from ...locale import N_, _
from ..draw.canvas import Canvas
from ..draw.shapes import Size
from ..geometry import FRAME, Box
from .zones import FIELD_PLACES, Zones

TABLES = {"cloth": N_("Cloth"), "tatami": N_("Tatami"), "lacquer": N_("Lacquer")}
VERSION = 1


def shipped_map(name: str) -> Path:
    return ART / "tables" / f"{name}.tmx"


class TableMap:
    """The zone named `table` is fitted to the frame; the whole map repeats to the window's edges."""

    def __init__(self, path: Path) -> None:
        self._name = path.name
        try:
            self._map = pytmx.load_pygame(str(path))
        except Exception as error:  # PyTMX raises bare Exceptions, and whatever a strange file trips over.
            raise InvalidInput(f"{path.name}: {error}") from None
        if self._map.properties.get("koikoi_version", VERSION) != VERSION:
            raise InvalidInput(_("{file} is made for another version of the game.", file=path.name))
        self._boxes = {
            each.name: Box(
                each.x + float(layer.offsetx), each.y + float(layer.offsety), each.width, each.height
            )
            for layer in self._map.objectgroups
            for each in layer
        }
        frame = self._in_map("table")
        self._unit = min(FRAME.w / frame.w, FRAME.h / frame.h)
        self._origin = FRAME.cx - frame.cx * self._unit, FRAME.cy - frame.cy * self._unit
        self.zones = Zones(
            hands=self._pair("hand"),
            captures=self._pair("captures"),
            readouts=self._pair("readout"),
            field=tuple(self._zone(f"field_{place + 1}") for place in range(FIELD_PLACES)),
            stock=self._zone("stock"),
            display=self._zone("display"),
            lid=self._zone("lid"),
            toolbar=self._zone("toolbar"),
            side_panel=self._zone("side_panel"),
        )

    def _in_map(self, name: str) -> Box:
        box = self._boxes.get(name)
        if not box or min(box.w, box.h) <= 0:
            raise InvalidInput(_("{file} has no zone named {zone}.", file=self._name, zone=name))
        return box

    def _zone(self, name: str) -> Box:
        return Box(*(length * self._unit for length in self._in_map(name))).moved(*self._origin)

    def _pair(self, name: str) -> tuple[Box, Box]:
        return self._zone(f"near_{name}"), self._zone(f"far_{name}")

    def draw_ground(self, canvas: Canvas) -> None:
        corner = canvas.pixel(self._origin)
        canvas.blit(canvas.pictures.get(self._ground, canvas.size, corner, self._unit * canvas.scale), 0, 0)

    def _ground(self, size: Size, corner: tuple[int, int], scale: float) -> pygame.Surface:
        ground = pygame.Surface(size)
        scaled: dict[tuple[int, Size], pygame.Surface] = {}
        for layer in (self._map.layers[index] for index in self._map.visible_tile_layers):
            for row, y, h in _spans(corner[1], self._map.tileheight * scale, size[1]):
                for column, x, w in _spans(corner[0], self._map.tilewidth * scale, size[0]):
                    if gid := layer.data[row % layer.height][column % layer.width]:
                        if (gid, (w, h)) not in scaled:
                            scaled[gid, (w, h)] = pygame.transform.smoothscale(self._map.images[gid], (w, h))
                        ground.blit(scaled[gid, (w, h)], (x, y))
        ground.blit(_lamplight(size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return ground


def _spans(start: int, tile: float, length: int) -> list[tuple[int, int, int]]:
    """Each tile's index, position and size along one axis. Sizes come from rounded edges, or seams show."""
    indices = range(math.floor(-start / tile), math.ceil((length - start) / tile))
    return [(i, start + round(i * tile), round((i + 1) * tile) - round(i * tile)) for i in indices]


def _lamplight(size: Size) -> pygame.Surface:
    light = pygame.Surface((33, 33))
    for x in range(33):
        for y in range(33):
            light.set_at((x, y), [round(255 - 0.24 * ((x - 16) ** 2 + (y - 16) ** 2))] * 3)
    return pygame.transform.smoothscale(light, size)
