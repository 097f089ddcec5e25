"""Builds dist/koikoi/, a folder that runs without Python: python -m tools.bundle"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
_BUNDLE = _ROOT / "dist" / "koikoi"

_START = "import sys\nfrom koikoi.cli import main\nsys.exit(main())\n"

_DESKTOP_ENTRY = """[Desktop Entry]
Type=Application
Name=Koi-Koi
Name[ja]=こいこい
Name[ko]=코이코이
Comment=The hanafuda card game
Exec=koikoi
Icon=koikoi
Terminal=false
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
"""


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
        ]
        options += [
            f"--collect-all={package}" for package in ("koikoi", "pylopdf_fonts_jp", "pylopdf_fonts_ko")
        ]
        options += [f"--exclude-module={unused}" for unused in ("tkinter", "setuptools", "pkg_resources")]
        environment = os.environ | {"PYTHONPATH": str(site)}
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options, start], cwd=scratch, env=environment, check=True
        )
    shutil.copy(_ROOT / "LICENSE", _BUNDLE)
    if sys.platform == "linux":
        shutil.copy(icon, _BUNDLE / "koikoi.png")
        (_BUNDLE / "koikoi.desktop").write_text(_DESKTOP_ENTRY, encoding="utf-8")
        (_BUNDLE / "add-to-menu.sh").write_text(_ADD_TO_MENU, encoding="utf-8")
        (_BUNDLE / "add-to-menu.sh").chmod(0o755)
    print(_BUNDLE)


if __name__ == "__main__":
    main()
