"""A table as a Tiled map: its zones and its ground."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import pygame

from ...assets import ART
from ...cpu import HOSTS
from ...locale import N_
from ..core.draw.canvas import Canvas
from ..core.draw.shapes import Size
from ..core.geometry import FRAME, Box
from .zones import FIELD_PLACES, Zones

TABLES = {"cloth": N_("Cloth"), "tatami": N_("Tatami"), "lacquer": N_("Lacquer")}


class Room(NamedTuple):
    """What a zone needs for its contents, in units of the frame."""

    least_w: float
    least_h: float
    most_h: float = FRAME.h


_CARD = Room(30, 50, 240)
ROOMS = {
    "hand": Room(300, 50, 240),
    "captures": Room(400, 60, 240),
    "readout": Room(160, 120),
    "field": _CARD,
    "stock": _CARD,
    "display": Room(160, 240),
    "lid": Room(180, 80),
    "toolbar": Room(180, 24, 60),
    "side_panel": Room(180, 300),
    "portrait": Room(60, 60, 240),
}
_SMALLEST_TABLE = 160
_MOST_TILES_ACROSS = 256
_SLACK = 8


def map_path(name: str) -> Path:
    """Of a shipped table, of a host's, or of the player's own."""
    if name in HOSTS:
        return ART / "hosts" / f"{name}.tmx"
    return ART / "tables" / f"{name}.tmx" if name in TABLES else Path(name)


class TableMap:
    """The zone named `table` is fitted to the frame; the tile layers repeat to the window's edges."""

    def __init__(self, path: Path, canvas: Canvas | None = None) -> None:
        """Raises FileError. With a canvas, its ground is painted for that at once."""
        from .ground import Ground
        from .tmx_file import TmxFile

        self.path = path
        self._file = TmxFile(path)
        self.left_out = self._file.left_out
        self._objects: dict[str, list[tuple[bool, float, Box]]] = defaultdict(list)
        for layer, placing in self._file.layers():
            for each in layer if isinstance(layer, list) else ():
                box = Box(each.x + placing.x, each.y + placing.y, each.width, each.height)
                name = re.sub(r"[\s_-]+0*", "_", each.name.strip().lower())
                self._objects[name].append((bool(placing.opacity and each.visible), each.rotation % 360, box))
        frame = self._frame()
        self._unit = min(FRAME.w / frame.w, FRAME.h / frame.h)
        self._origin = FRAME.cx - frame.cx * self._unit, FRAME.cy - frame.cy * self._unit
        self.zones = Zones(
            hands=self._pair("hand"),
            captures=self._pair("captures"),
            readouts=self._pair("readout"),
            field=tuple(self._zone("field", f"field_{place + 1}") for place in range(FIELD_PLACES)),
            stock=self._zone("stock"),
            display=self._zone("display"),
            lid=self._zone("lid"),
            toolbar=self._zone("toolbar"),
            side_panel=self._zone("side_panel"),
            portrait=self._zone("portrait") if self._objects["portrait"] else None,
        )
        self._ground = Ground(self._file)
        self.forget_ground()
        if canvas:
            self.ground(canvas)

    def _in_map(self, name: str) -> Box:
        """A hidden object counts only if no shown one has its name."""
        found = [each for each in self._objects[name] if each[0]] or self._objects[name]
        if not found:
            raise self._file.refusal(N_("it has no zone named {zone}"), zone=name)
        if len(found) > 1:
            raise self._file.refusal(N_("it has more than one zone named {zone}"), zone=name)
        _shown, rotation, box = found[0]
        if rotation or min(box.w, box.h) <= 0:
            raise self._file.refusal(N_("the zone {zone} must be a rectangle, and not rotated"), zone=name)
        return box

    def _frame(self) -> Box:
        frame, tiled = self._in_map("table"), self._file.map
        tiles = max(frame.w / tiled.tilewidth, frame.h / tiled.tileheight)
        if min(frame.w, frame.h) < _SMALLEST_TABLE or tiles > _MOST_TILES_ACROSS:
            problem = N_(
                "the zone {zone} must be at least {pixels} pixels and at most {tiles} tiles each way"
            )
            raise self._file.refusal(problem, zone="table", pixels=_SMALLEST_TABLE, tiles=_MOST_TILES_ACROSS)
        return frame

    def _zone(self, kind: str, name: str = "") -> Box:
        name, room = name or kind, ROOMS[kind]
        box = Box(*(length * self._unit for length in self._in_map(name))).moved(*self._origin)
        least_w, least_h, most_h = (round(length / self._unit) for length in room)
        if not all(map(FRAME.inset(-_SLACK).holds, [(box.x, box.y), (box.right, box.bottom)])):
            raise self._file.refusal(
                N_("the zone {zone} must lie inside the zone {table}"), zone=name, table="table"
            )
        if box.w < room.least_w - 1 or not room.least_h - 1 <= box.h <= room.most_h + 1:
            problem = N_(
                "the zone {zone} must be at least {width} pixels wide, and from {low} to {high} high"
            )
            raise self._file.refusal(problem, zone=name, width=least_w, low=least_h, high=most_h)
        return box

    def _pair(self, kind: str) -> tuple[Box, Box]:
        return self._zone(kind, f"near_{kind}"), self._zone(kind, f"far_{kind}")

    def ground(self, canvas: Canvas) -> pygame.Surface:
        """Kept here, since painting it again would take several frames."""
        view = canvas.size, canvas.pixel(self._origin), self._unit * canvas.scale
        if view not in self._painted:
            self.forget_ground()
            self._painted[view] = self._ground.paint(*view)
        return self._painted[view]

    def forget_ground(self) -> None:
        self._painted: dict[tuple[Size, tuple[int, int], float], pygame.Surface] = {}

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.blit(self.ground(canvas), 0, 0)

    def picture(self, size: Size, shown: Box = FRAME) -> pygame.Surface:
        """That part of the frame, alone."""
        scale = size[0] / shown.w
        corner = round((self._origin[0] - shown.x) * scale), round((self._origin[1] - shown.y) * scale)
        return self._ground.paint(size, corner, self._unit * scale)
