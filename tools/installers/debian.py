"""A .deb of the standalone build. It runs on systems as new as the one that built it."""

import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game import __version__

from ..wine import ROOT, require

_CONTROL = """Package: koikoi
Version: {version}
Architecture: {architecture}
Maintainer: The Koi-Koi project
Section: games
Priority: optional
Installed-Size: {kilobytes}
Depends: libc6 (>= {libc}), libstdc++6, libgcc-s1, libx11-6, libxext6
Recommends: libxrandr2, libxcursor1, libxi6, libxfixes3, libpulse0 | libasound2, ca-certificates
Description: the Japanese card game with hanafuda
 Play Koi-Koi against twelve hosts, four CPU levels or other people,
 by any house rules, with a coach.
"""

# After "--", a link cannot pass options.
_LINK_HANDLER = """[Desktop Entry]
Type=Application
Name=Koi-Koi
Exec=koikoi join -- %u
Icon=koikoi
NoDisplay=true
MimeType=x-scheme-handler/koikoi;
"""


def build() -> list[Path]:
    require("dpkg-deb")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = ROOT / "dist" / f"koikoi_{__version__}_{architecture}.deb"
    package.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:

        def place(name: str) -> Path:
            (path := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
            return path

        bundle = place("opt/koikoi")
        subprocess.run([sys.executable, "-m", "tools.bundle", "--out", bundle.parent], cwd=ROOT, check=True)
        (bundle / "add-to-menu.sh").unlink()
        (bundle / "koikoi.desktop").rename(place("usr/share/applications/koikoi.desktop"))
        (bundle / "koikoi.png").rename(place("usr/share/icons/hicolor/256x256/apps/koikoi.png"))
        place("usr/share/applications/koikoi-link.desktop").write_text(_LINK_HANDLER, encoding="utf-8")
        place("usr/bin/koikoi").symlink_to("/opt/koikoi/koikoi")
        shutil.copy(ROOT / "LICENSE", place("usr/share/doc/koikoi/copyright"))
        kilobytes = sum(each.lstat().st_size for each in bundle.rglob("*")) // 1024
        control = _CONTROL.format(
            version=__version__, architecture=architecture, kilobytes=kilobytes, libc=platform.libc_ver()[1]
        )
        place("DEBIAN/control").write_text(control, encoding="utf-8")
        subprocess.run(["chmod", "-R", "u+w,go+rX,go-w", scratch], check=True)
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", scratch, package], check=True)
    return [package]
