"""Builds dist/koikoi/, a folder that runs without Python: python -m tools.bundle [--out FOLDER]"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from . import fonts, licences, linux

_HERE = Path(__file__).resolve().parent
_ROOT = _HERE.parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=_ROOT / "dist", help="where koikoi/ goes")
    bundle = parser.parse_args().out.resolve() / "koikoi"
    with tempfile.TemporaryDirectory() as scratch:
        # From an installed copy, so that the bundle holds just what the wheel does.
        site = Path(scratch) / "site"
        shutil.rmtree(_ROOT / "build" / "lib", ignore_errors=True)  # setuptools keeps deleted modules there.
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, _ROOT], check=True
        )
        options = [
            "--noconfirm",
            f"--distpath={bundle.parent}",
            "--log-level=WARN",
            str(_HERE / "koikoi.spec"),
        ]
        # The installers compress better than PyInstaller, and cannot shrink what it has compressed.
        environment = os.environ | {"PYTHONPATH": str(site), "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options], cwd=scratch, env=environment, check=True
        )
    fonts.copy_trimmed(bundle / "koikoi-files", _ROOT / "build" / "fonts")
    if sys.platform == "linux":
        linux.fit(bundle)
    licences.collect(bundle, _ROOT / "LICENSE")
    trial = [bundle / "koikoi", "duel", "phoenix", "easy", "--rounds=1", "--matches=2", "--json"]
    told = subprocess.run(trial, input=b"", capture_output=True, check=True).stderr
    if b"koikoi:" in told or b"Traceback" in told:
        sys.exit(f"The bundle does not run cleanly:\n{told.decode(errors='replace')}")
    print(bundle)


if __name__ == "__main__":
    main()
