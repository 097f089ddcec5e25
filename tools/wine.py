"""Runs Windows' Python under Wine, on Linux: python -m tools.wine -m pytest

The arguments are python.exe's. It needs Debian's wine and binutils-mingw-w64-x86-64, and micromamba to fetch
conda-forge's Python.
"""

import os
import select
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_FOLDER = ROOT / "build" / "wine"
PYTHON = _FOLDER / "python" / "python.exe"
_LINKER = "x86_64-w64-mingw32-ld"
_VERSION = "3.11"
"""Later ones ask WMI for the system's name, which crashes Wine 8."""


def require(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first.")


def _complete(system: Path) -> None:
    """Adds what every Windows 10 has and Wine 8 lacks: complex numbers for NumPy, random ones for Rust."""
    shutil.copy(PYTHON.parent / "ucrtbase.dll", system)
    if not (library := system / "bcryptprimitives.dll").exists():
        require(_LINKER)
        exports = library.with_suffix(".def")
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="ascii")
        subprocess.run([_LINKER, "--shared", "--entry=0", "-o", library, exports], check=True)


def environment(prefix: Path = _FOLDER / "prefix") -> dict[str, str]:
    """For a Windows 10 of its own in `prefix`, which is made if it is not there."""
    # No offer of Mono or Gecko, and no entries in the Linux desktop's menu.
    overrides = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"
    variables = os.environ | {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": overrides}
    if not prefix.exists():
        prefix.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=variables, check=True)
        subprocess.run(["wineserver", "--wait"], env=variables, check=True)
        _complete(prefix / "drive_c" / "windows" / "system32")
    return variables


def python(*arguments: str | Path) -> None:
    # Under Wine, Python cannot start with a file for a stream, so it always gets pipes.
    pipe, command = subprocess.PIPE, ("wine", PYTHON, *arguments)
    variables = environment() | {"WINEPATH": f"Z:{PYTHON.parent}/Library/bin"}
    with subprocess.Popen(
        command, cwd=ROOT, env=variables, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as process:
        assert process.stdout
        # Not to the pipe's end: Wine's own services inherit it, and may outlive Python.
        while (readable := select.select([process.stdout], [], [], 0.2)[0]) or process.poll() is None:
            if readable and not os.write(1, os.read(process.stdout.fileno(), 4096)):
                break
    if process.returncode:
        sys.exit(process.returncode)


def prepare() -> None:
    require("wine")
    if not PYTHON.exists():
        require("micromamba")
        create = ["micromamba", "create", "-qy", "--platform=win-64", "--channel=conda-forge"]
        subprocess.run([*create, f"--prefix={PYTHON.parent}", f"python={_VERSION}"], check=True)
        python("-m", "ensurepip")
    python("-m", "pip", "install", "-q", "--no-warn-script-location", "-e", ".[test,bundle]")


if __name__ == "__main__":
    prepare()
    python(*sys.argv[1:])
