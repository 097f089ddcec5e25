"""What a Linux bundle needs beyond PyInstaller's work."""

import shutil
from pathlib import Path

from game.assets import ART

_LEFT_TO_THE_SYSTEM = ("libstdc++.so.6", "libgcc_s.so.1", "libX11.so.6", "libXau.so.6", "libXdmcp.so.6")
"""Every desktop has them, and a newer one's graphics drivers fail with the builder's."""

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


def fit(bundle: Path) -> None:
    for library in _LEFT_TO_THE_SYSTEM:
        (bundle / "koikoi-files" / library).unlink(missing_ok=True)
    shutil.copy(ART / "icon.png", bundle / "koikoi.png")
    (bundle / "koikoi.desktop").write_text(_DESKTOP_ENTRY, encoding="utf-8")
    (bundle / "add-to-menu.sh").write_text(_ADD_TO_MENU, encoding="utf-8")
    (bundle / "add-to-menu.sh").chmod(0o755)
