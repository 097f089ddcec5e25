"""Makes cards of a player's pictures."""

from pathlib import Path

import numpy as np
import pygame
from PIL import Image, ImageDraw

from ...locale import N_
from ...store.decks.cutting import find_card
from ...store.files import FileError
from ...store.pictures import read_picture
from ..core import theme
from ..core.geometry import CARD_ASPECT, CORNER

CARD_SIZE = (396, 648)

_ENOUGH = (648, 648)
_MOST_STRETCH = 1.14
_RIM = 9


def read_card(path: Path) -> pygame.Surface:
    return as_card(read_picture(path, _ENOUGH), path.name)


def as_card(picture: Image.Image, name: str) -> pygame.Surface:
    """With a card's proportions and round corners, whatever the picture's."""
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127)).getbbox()
    if not solid:
        raise FileError(name, N_("it is blank"))
    picture = picture.crop(solid)
    if not 1 / _MOST_STRETCH < picture.width / picture.height / CARD_ASPECT < _MOST_STRETCH:
        picture = picture.crop(find_card(picture))
    stretch = picture.width / picture.height / CARD_ASPECT
    w, h = CARD_SIZE
    if stretch > _MOST_STRETCH:
        h = max(round(h * _MOST_STRETCH / stretch), 1)
    elif stretch < 1 / _MOST_STRETCH:
        w = max(round(w * _MOST_STRETCH * stretch), 1)
    picture = picture.resize((w, h), Image.Resampling.BICUBIC)
    face = Image.alpha_composite(Image.new("RGBA", (w, h), theme.PAPER), picture)
    return pygame.image.frombytes(_mounted(face).tobytes(), CARD_SIZE, "RGBA")


def _mounted(face: Image.Image) -> Image.Image:
    """On a card of the colour of its own edge. A rim of that colour hides a scan's white corners."""
    w, h = face.size
    pixels, inset = np.asarray(face), min(w, h) // 100
    sides = (pixels[inset], pixels[-1 - inset], pixels[:, inset], pixels[:, -1 - inset])
    edge = tuple(int(part) for part in np.median(np.concatenate(sides), axis=0))
    card = Image.new("RGBA", CARD_SIZE, edge)
    radius = CARD_SIZE[0] * CORNER
    card.paste(face, ((card.width - w) // 2, (card.height - h) // 2), _outline((w, h), _RIM, radius))
    card.putalpha(_outline(CARD_SIZE, 0, radius))
    return card


def _outline(size: tuple[int, int], inset: int, radius: float) -> Image.Image:
    w, h, inset = 2 * size[0], 2 * size[1], min(2 * inset, min(size) - 1)
    mask = Image.new("L", (w, h))
    ImageDraw.Draw(mask).rounded_rectangle((inset, inset, w - 1 - inset, h - 1 - inset), 2 * radius, 255)
    return mask.reduce(2)
