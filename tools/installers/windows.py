"""The Windows installer and zip, built on Linux."""

import shutil
import subprocess
from pathlib import Path

from PIL import Image

from game import __version__
from game.assets import ART

from .. import wine

_WORK = wine.ROOT / "build" / "windows"
_CRANE = (1380, 0, 2132, 1440)
"""The part of the title's picture that stands beside the installer's words."""


def build() -> list[Path]:
    wine.require("makensis")
    wine.prepare()
    wine.python("-m", "tools.bundle", "--out", _WORK.relative_to(wine.ROOT))
    Image.open(ART / "icon.png").save(_WORK / "icon.ico")
    Image.open(ART / "title.png").convert("RGB").resize((328, 628), box=_CRANE).save(_WORK / "side.bmp")
    name = wine.ROOT / "dist" / f"Koi-Koi-{__version__}-windows"
    name.parent.mkdir(exist_ok=True)
    installer = Path(f"{name}-setup.exe")
    values = f"-DVERSION={__version__}", f"-DWORK={_WORK}", f"-DOUT={installer}"
    script = Path(__file__).with_name("koikoi.nsi")
    subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *values, script], check=True)
    return [installer, Path(shutil.make_archive(str(name), "zip", _WORK, "koikoi"))]
