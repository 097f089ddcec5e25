"""Reads a player's pictures within limits, and makes cards of them."""

import os
import warnings
from pathlib import Path

import numpy as np
import pygame
from PIL import Image, ImageDraw, ImageOps

from ...locale import N_
from ...store.files import FileError
from ..core import theme
from ..core.geometry import CARD_ASPECT, CORNER

MOST_BYTES = 50_000_000
MOST_PIXELS = 25_000_000
CARD_SIZE = (396, 648)

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_MOST_STRETCH = 1.14
_RIM = 9

# Our own limit is lower, and refuses such a picture by name.
warnings.simplefilter("ignore", Image.DecompressionBombWarning)


def read_picture(path: Path, enough: tuple[int, int] | None = None) -> Image.Image:
    """Upright and RGBA. Its size is checked before it is decoded; a JPEG may shrink to what is `enough`."""
    too_large = FileError(
        path.name, N_("it is larger than the limit of {limit} pixels"), limit=f"{MOST_PIXELS:,}"
    )
    if not os.path.isfile(path):  # noqa: PTH113 (never raises)
        raise FileError(path.name, N_("the picture is missing"))
    try:
        if path.stat().st_size > MOST_BYTES:
            raise FileError(
                path.name, N_("it is larger than the limit of {limit} bytes"), limit=f"{MOST_BYTES:,}"
            )
        with Image.open(path, formats=_FORMATS) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise too_large
            picture.draft(None, enough)
            ImageOps.exif_transpose(picture, in_place=True)
            return picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except FileError:
        raise
    except PermissionError as error:
        raise FileError(path.name, N_("it cannot be read ({reason})"), reason=error.strerror) from error
    except Exception as error:  # A decoder raises whatever the damage trips over.
        raise FileError(path.name, N_("it is damaged, or not a picture")) from error


def as_surface(picture: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")


def read_card(path: Path) -> pygame.Surface:
    """With a card's proportions and round corners, whatever the picture's."""
    picture = read_picture(path, CARD_SIZE)
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127)).getbbox()
    if not solid:
        raise FileError(path.name, N_("it is blank"))
    picture = picture.crop(solid)
    stretch = picture.width / picture.height / CARD_ASPECT
    w, h = CARD_SIZE
    if stretch > _MOST_STRETCH:
        h = max(round(h * _MOST_STRETCH / stretch), 1)
    elif stretch < 1 / _MOST_STRETCH:
        w = max(round(w * _MOST_STRETCH * stretch), 1)
    picture = picture.resize((w, h), Image.Resampling.BICUBIC)
    face = Image.alpha_composite(Image.new("RGBA", (w, h), theme.PAPER), picture)
    return as_surface(_mounted(face))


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
