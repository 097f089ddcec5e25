"""The files of a Tiled map, read within limits that hold for all of them together."""

import math
import os
from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

import numpy as np
from PIL import Image, ImageColor

from ...locale import N_
from ...store.files import FileError, read_text
from ...store.pictures import read_picture

MOST_CHARACTERS = 2_000_000
MOST_PIXELS = 40_000_000
TILE_SIDES = range(8, 4097)
_FARTHEST = 1e7


class TmxSource:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.left_out: set[str] = set()
        """What Tiled shows and the game does not; not yet translated."""
        self._spent: Counter[str] = Counter()
        self._documents: dict[tuple[Path, str], Element] = {}
        self._pictures: dict[tuple[Path, str], Image.Image] = {}

    def refusal(self, problem: str, **fields: object) -> FileError:
        return FileError(self.path.name, problem, **fields)

    def spend(self, amount: int, limit: int, problem: str) -> None:
        self._spent[problem] += amount
        if self._spent[problem] > limit:
            raise self.refusal(problem, limit=f"{limit:,}")

    def tile_size(self, node: Element) -> tuple[int, int]:
        w, h = int(node.get("tilewidth", 0)), int(node.get("tileheight", 0))
        if w not in TILE_SIDES or h not in TILE_SIDES:
            problem = N_("a tile must be from {low} to {high} pixels each way")
            raise self.refusal(problem, low=TILE_SIDES[0], high=TILE_SIDES[-1])
        return w, h

    def xml(self, path: Path, tag: str) -> Element:
        if (path, tag) not in self._documents:
            self._documents[path, tag] = self._parsed(path, tag)
        return self._documents[path, tag]

    def _parsed(self, path: Path, tag: str) -> Element:
        if not os.path.isfile(path):  # noqa: PTH113 (never raises)
            raise FileError(path.name, N_("the file is missing"))
        text = read_text(path, MOST_CHARACTERS)
        self.spend(len(text), MOST_CHARACTERS, N_("it is longer than the limit of {limit} characters"))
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

    def picture(self, parent: Element, home: Path) -> Image.Image | None:
        """The parent's, if it has one; `home` is the file that holds the parent."""
        node = parent.find("image")
        if node is not None and node.find("data") is not None:
            self.left_out.add(N_("pictures stored inside the map"))
        if node is None or not node.get("source"):
            return None
        path, transparent = key = beside(home, node.attrib["source"]), node.get("trans", "").lstrip("#")
        if key not in self._pictures:
            picture = read_picture(path, (int(node.get("width", 256)), int(node.get("height", 256))), True)
            problem = N_("its pictures have more than the limit of {limit} pixels")
            self.spend(picture.width * picture.height, MOST_PIXELS, problem)
            if transparent:
                pixels = np.array(picture)
                pixels[(pixels == ImageColor.getcolor("#" + transparent[-6:], "RGBA")).all(axis=2)] = 0
                picture = Image.fromarray(pixels)
            self._pictures[key] = picture
        return self._pictures[key]

    def release(self) -> None:
        """Frees the files, once all that is drawn has been cut from them."""
        self._documents.clear()
        self._pictures.clear()


def beside(home: Path, source: str) -> Path:
    return home.parent / source.replace("\\", "/")


def number(node: Element, key: str, default: float = 0) -> float:
    value = float(node.get(key, default))
    if math.isnan(value) or abs(value) > _FARTHEST:
        raise ValueError(f"{node.get('name', node.tag)}: {key}={value:g}")
    return value
