"""What a bundle's programs run."""

import io
import os
import sys
import warnings
from collections.abc import Callable

if sys.platform == "win32":
    import ctypes
    import winreg

    def _without_a_console(main: Callable[[], int]) -> int:
        """Shows in a box what a terminal would be told of a failure."""
        sys.stderr = told = io.StringIO()
        if status := main():
            ctypes.windll.user32.MessageBoxW(None, told.getvalue()[-1000:], "Koi-Koi", 0x10)
        return status

    def _set_path(wanted: bool) -> int:
        """For the installer, whose own strings would cut a long PATH short."""
        folder = os.path.dirname(sys.executable)  # noqa: PTH120
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            try:
                path, kind = winreg.QueryValueEx(key, "Path")
            except FileNotFoundError:
                path, kind = "", winreg.REG_EXPAND_SZ
            others = [each for each in path.split(";") if each and each.lower() != folder.lower()]
            winreg.SetValueEx(key, "Path", 0, kind, ";".join(others + [folder] * wanted))
        return 0


def _run() -> int:
    from koikoi.cli import main  # type: ignore[import-not-found]

    if (quiet := "-Wignore:resource_tracker") in sys.argv:
        # PyInstaller knows multiprocessing's tracker only without the flag that keeps it quiet.
        sys.argv.remove(quiet)
        warnings.filterwarnings("ignore", "resource_tracker")
    if sys.platform != "win32":
        # Other people's bots must not load the bundle's libraries.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    elif "--multiprocessing-fork" not in sys.argv:
        if sys.argv[1:] in (["--add-to-path"], ["--remove-from-path"]):
            return _set_path(sys.argv[1] == "--add-to-path")
        if sys.stderr is None:
            return _without_a_console(main)
    return int(main())


sys.exit(_run())
