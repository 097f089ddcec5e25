# PyInstaller's recipe, for `python -m tools.bundle`.
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

import koikoi
from koikoi.assets import ART
from koikoi.ui.core.draw.fonts import SANS, SERIF

UNUSED = [
    "tkinter", "setuptools", "pkg_resources", "readline", "unittest", "pydoc", "pytest", "fontTools",
    "PIL._avif", "PIL._imagingft", "PIL._imagingtk", "numpy.f2py", "numpy.testing", "doctest", "pdb",
]

found = Analysis(
    ["start.py"],
    hiddenimports=[*collect_submodules("koikoi"), *{face.package for face in SANS + SERIF}],
    datas=collect_data_files("koikoi") + copy_metadata("koikoi", recursive=True),
    excludes=UNUSED,
)
# Part of every Windows since 10.
binaries = [each for each in found.binaries if not each[0].lower().startswith(("api-ms-win-", "ucrtbase"))]
code, details = PYZ(found.pure), {"exclude_binaries": True, "contents_directory": "koikoi-files"}
names = {"koikoi": True}

if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as v

    version = (*map(int, koikoi.__version__.split(".")), 0)
    words = {"ProductName": "Koi-Koi", "FileDescription": "Koi-Koi", "ProductVersion": koikoi.__version__}
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in words.items()])
    parts = [v.StringFileInfo([table]), v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])]
    details |= {"icon": str(ART / "icon.png"), "version": v.VSVersionInfo(v.FixedFileInfo(version, version), parts)}
    # A Windows program either always has a console or never has one.
    names["Koi-Koi"] = False

programs = [EXE(code, found.scripts, name=name, console=console, **details) for name, console in names.items()]
COLLECT(*programs, binaries, found.datas, name="koikoi")
