"""Builds what players download, into dist/: python -m tools.installers windows|deb"""

import argparse

from . import debian, windows

_BUILDERS = {"windows": windows.build, "deb": debian.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=_BUILDERS)
    for path in _BUILDERS[parser.parse_args().kind]():
        print(f"{path}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
