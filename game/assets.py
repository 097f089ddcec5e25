"""Where the shipped pictures and sounds are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "art").is_dir() else _PACKAGE.parent

ART = _ROOT / "art"
SOUNDS = _ROOT / "sounds"
