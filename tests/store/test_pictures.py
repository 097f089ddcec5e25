import ctypes
import struct
import sys

import numpy as np
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from game.store.files import FileError
from game.store.pictures import read_picture

SIZE, RED = (66, 108), (200, 0, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="33" height="54">{}</svg>'


def colour(path, at=(0, 0)):
    return read_picture(path, SIZE).getpixel(at)


def test_16_bit_grey(tmp_path):
    Image.fromarray(np.array([[0x4000, 7]], np.uint16)).save(path := tmp_path / "a.png", transparency=7)
    assert colour(path) == (64, 64, 64, 255) and colour(path, (1, 0))[3] == 0


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_colour_profile_is_applied_and_a_broken_one_ignored(tmp_path, suffix):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    for profile, wanted in ((red_is_blue, (0, 0, 200, 255)), (b"broken", RED)):
        Image.new("RGB", SIZE, RED[:3]).save(path := tmp_path / f"a.{suffix}", icc_profile=profile)
        assert colour(path) == pytest.approx(wanted, abs=4)


@pytest.mark.parametrize(
    "mistyped", [(0x011A, 2, 3, b"72\0\0"), (0x0131, 3, 1, b"\1\0\0\0"), (0x8769, 2, 2, b"x\0\0\0")]
)
def test_a_photograph_with_a_mistyped_tag_is_still_turned(tmp_path, mistyped):
    tags = b"".join(struct.pack("<HHL4s", *tag) for tag in ((0x0112, 3, 1, b"\6\0\0\0"), mistyped))
    exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + tags + bytes(4)
    Image.new("RGB", SIZE[::-1]).save(path := tmp_path / "a.jpg", exif=exif)
    assert read_picture(path, SIZE).size == SIZE
    assert read_picture(path, SIZE, as_stored=True).size == SIZE[::-1]


def test_a_png_with_megabytes_of_history(tmp_path):
    info = PngImagePlugin.PngInfo()
    info.add_itxt("XML:com.adobe.xmp", "x" * 5_000_000, zip=True)
    Image.new("RGBA", SIZE, RED).save(path := tmp_path / "a.png", pnginfo=info)
    assert colour(path) == RED


def test_a_phones_48_megapixels_are_read_at_a_fraction(tmp_path):
    Image.new("L", (6000, 8000), 90).save(path := tmp_path / "a.jpg")
    assert colour(path) == (90, 90, 90, 255)


@pytest.mark.parametrize("size", ['width="33mm" height="54mm"', "", 'width="3300000" height="5400000"'])
def test_an_svg_is_drawn_at_the_size_asked_for(tmp_path, size):
    shape = '<rect width="33" height="54" fill="#c80000"/>'
    (path := tmp_path / "札.svg").write_text(
        f'\ufeff<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 33 54" {size}>{shape}</svg>', "utf-8"
    )
    assert read_picture(path, (500, 108)).size == pytest.approx(SIZE, abs=1) and colour(path, (9, 9)) == RED


def test_an_svgs_text_is_drawn_even_in_a_font_that_is_not_installed(tmp_path):
    text = '<text y="30" font-family="Nonesuch">松</text>'
    (tmp_path / "a.svg").write_text(SVG.format(text), "utf-8")
    assert read_picture(tmp_path / "a.svg", SIZE).getbbox()


TOO_DEEP = pytest.param(
    SVG.format("<g>" * 50_000 + "</g>" * 50_000),
    marks=pytest.mark.skipif(
        sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"),
        reason="under Wine a stack overflow ends only its thread",
    ),
)


@pytest.mark.parametrize("text", ["", "<svg", "<html/>", TOO_DEEP], ids=range(4))
def test_a_broken_svg_is_named(tmp_path, text):
    (tmp_path / "a.svg").write_text(text)
    with pytest.raises(FileError, match=r"a\.svg: it is damaged"):
        colour(tmp_path / "a.svg")
