"""Reads a player's pictures within limits."""

import os
import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageCms, PngImagePlugin
from PIL import WebPImagePlugin as WebPImagePlugin

from ..locale import N_
from . import svg
from .files import FileError

MOST_BYTES = 50_000_000
MOST_PIXELS = 25_000_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# With these and WebP at hand, Pillow does not load all forty of its formats.
Image.preinit()
# Our own limit is lower, and refuses such a picture by name.
warnings.simplefilter("ignore", Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module="PIL")
# Photoshop's history can run to many megabytes. All of a file's text is still held to 64 MB.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


def read_picture(path: Path, enough: tuple[int, int], as_stored: bool = False) -> Image.Image:
    """RGBA, upright and in sRGB. An SVG is fitted to what is `enough`, and a JPEG may shrink towards it.

    `as_stored` keeps a photograph's size and ignores its orientation and colour profile, as Tiled does.
    """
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
        drawing = path.suffix.lower() == ".svg"
        if drawing and enough[0] * enough[1] > MOST_PIXELS:
            raise too_large
        with Image.open(BytesIO(svg.as_png(path, enough)) if drawing else path, formats=_FORMATS) as picture:
            picture.draft(None, None if as_stored else enough)
            if picture.width * picture.height > MOST_PIXELS:
                raise too_large
            picture.load()
            if as_stored:
                return _in_eight_bits(picture).convert("RGBA")
            shown, turn = _in_srgb(_in_eight_bits(picture), picture.info.get("icc_profile")), _turn(picture)
            return shown if turn is None else shown.transpose(turn)
    except Image.DecompressionBombError:
        raise too_large from None
    except FileError:
        raise
    except TimeoutError:
        problem = N_("it takes longer to draw than the limit of {limit} seconds")
        raise FileError(path.name, problem, limit=svg.MOST_SECONDS) from None
    except PermissionError as error:
        raise FileError(path.name, N_("it cannot be read ({reason})"), reason=error.strerror) from error
    except Exception as error:  # A decoder raises whatever the damage trips over.
        raise FileError(path.name, N_("it is damaged, or not a picture")) from error


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit grey to white."""
    if not picture.mode.startswith("I"):
        return picture
    levels = np.asarray(picture)
    solid = levels != picture.info.get("transparency", -1)
    return Image.fromarray(np.dstack([levels >> 8, solid * np.uint8(255)]).astype(np.uint8))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    plain = picture.convert("RGBA")
    if profile:
        mode = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(picture.mode, "RGB")
        with suppress(ImageCms.PyCMSError):  # A viewer, too, ignores a profile that it cannot use.
            source, srgb = BytesIO(profile), ImageCms.createProfile("sRGB")
            if converted := ImageCms.profileToProfile(picture.convert(mode), source, srgb, outputMode="RGB"):
                converted.putalpha(plain.getchannel("A"))
                return converted
    return plain


def _turn(picture: Image.Image) -> Image.Transpose | None:
    """Not by `exif_transpose`, which writes every tag out again and fails on a mistyped one."""
    try:
        return _TURNS.get(int(picture.getexif()[ExifTags.Base.Orientation]))
    except Exception:  # No such tag, or whatever damaged tags trip over.
        return None
