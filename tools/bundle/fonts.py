"""The fonts without the letters that the game never takes from them, since an earlier font has those."""

import hashlib
import shutil
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.ui.core.draw.fonts import SANS, SERIF, Face


def copy_trimmed(folder: Path, cache: Path) -> None:
    for faces in (SANS, SERIF):
        earlier: set[int] = set()
        for face in faces:
            letters = set(TTFont(face.path).getBestCmap())
            (folder / face.package / face.file).parent.mkdir(parents=True, exist_ok=True)
            # The alphabets are small, and Source Serif's licence allows no changed copy under its name.
            source = _trimmed(face, letters - earlier, cache) if face.file.endswith(".otf") else face.path
            shutil.copy(source, folder / face.package / face.file)
            earlier |= letters


def _trimmed(face: Face, letters: set[int], cache: Path) -> Path:
    # Hints sharpen small text, but are a fifth of the size, and Chinese shows only in players' names.
    hinted = "zh_cn" not in face.package
    digest = hashlib.sha256(
        Path(face.path).read_bytes() + repr((hinted, sorted(letters))).encode()
    ).hexdigest()
    if not (path := cache / f"{digest}.otf").exists():
        # Outlines written out in full compress better.
        options = subset.Options(
            hinting=hinted, desubroutinize=True, layout_features=["kern", "liga"], name_IDs=["*"]
        )
        font, trimmer = subset.load_font(face.path, options), subset.Subsetter(options)
        trimmer.populate(unicodes=letters)
        trimmer.subset(font)
        cache.mkdir(parents=True, exist_ok=True)
        subset.save_font(font, path.with_suffix(".part"), options)
        path.with_suffix(".part").replace(path)
    return path
