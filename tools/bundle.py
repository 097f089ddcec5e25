"""Builds dist/koikoi/, a folder that runs without Python: python -m tools.bundle"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
_BUNDLE = _ROOT / "dist" / "koikoi"

_START = """
import os, sys
from koikoi.cli import main

# A duel's workers start other people's bots, which must not load the bundle's libraries.
if "--multiprocessing-fork" in sys.argv:
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
sys.exit(main())
"""

_WHOLE = (
    "koikoi",
    "pylopdf_fonts_jp",
    "pylopdf_fonts_ko",
    "pylopdf_fonts_zh_cn",
    "fontpkg_noto_sans",
    "fontpkg_source_serif_4",
)
_UNUSED = ("tkinter", "setuptools", "pkg_resources", "readline")
_LEFT_TO_THE_SYSTEM = ("libstdc++.so.6", "libgcc_s.so.1")
"""Every Linux has them, and a newer one's graphics drivers fail with the builder's."""

_DESKTOP_ENTRY = """[Desktop Entry]
Type=Application
Name=Koi-Koi
Name[ja]=こいこい
Name[ko]=코이코이
Comment=The hanafuda card game
Exec=koikoi
Icon=koikoi
Terminal=false
StartupWMClass=koikoi
Keywords=hanafuda;koikoi;花札;화투;
Categories=Game;CardGame;
"""

_ADD_TO_MENU = """#!/bin/sh
# Puts the game in this folder into the desktop's menu, for the current user.
set -e
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/koikoi.desktop"
  printf 'Exec="%s/koikoi"\\nIcon=%s/koikoi.png\\n' "$here" "$here"
} > "$menu/koikoi.desktop"
echo "Koi-Koi is in the menu. To take it out, delete $menu/koikoi.desktop"
"""


def _fit_for_linux(icon: Path) -> None:
    for library in _LEFT_TO_THE_SYSTEM:
        (_BUNDLE / "_internal" / library).unlink(missing_ok=True)
    shutil.copy(icon, _BUNDLE / "koikoi.png")
    (_BUNDLE / "koikoi.desktop").write_text(_DESKTOP_ENTRY, encoding="utf-8")
    (_BUNDLE / "add-to-menu.sh").write_text(_ADD_TO_MENU, encoding="utf-8")
    (_BUNDLE / "add-to-menu.sh").chmod(0o755)


def main() -> None:
    icon = _ROOT / "art" / "icon.png"
    with tempfile.TemporaryDirectory() as scratch:
        # From an installed copy, so that the bundle holds just what the wheel does.
        site, start = Path(scratch) / "site", Path(scratch) / "start.py"
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, _ROOT], check=True
        )
        start.write_text(_START, encoding="utf-8")
        options = [
            "--noconfirm",
            "--name=koikoi",
            f"--icon={icon}",
            f"--distpath={_BUNDLE.parent}",
            "--log-level=WARN",
            "--recursive-copy-metadata=koikoi",  # For the licences of what it depends on.
            *(f"--collect-all={package}" for package in _WHOLE),
            *(f"--exclude-module={module}" for module in _UNUSED),
        ]
        environment = os.environ | {"PYTHONPATH": str(site)}
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options, start], cwd=scratch, env=environment, check=True
        )
    shutil.copy(_ROOT / "LICENSE", _BUNDLE)
    shutil.copy(str(files("pygame") / "docs/generated/LGPL.txt"), _BUNDLE / "LICENSE-pygame")
    if sys.platform == "linux":
        _fit_for_linux(icon)
    print(_BUNDLE)


if __name__ == "__main__":
    main()
