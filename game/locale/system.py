"""The language that the player's system is set to."""

import locale
import os
import re
import sys
from pathlib import Path

from . import LANGUAGES

_MACOS_PREFERENCES = "~/Library/Preferences/.GlobalPreferences.plist"


def system_language() -> str:
    """The first of the player's that the game speaks. Unix's `ja_JP.UTF-8` is Windows's `Japanese_Japan`."""
    names = (re.split("[_.@-]", each)[0] for each in _preferred())
    codes = (locale.normalize(name).partition("_")[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if named := os.environ.get(variable):
            return named.split(":")
    return _macos_languages() if sys.platform == "darwin" else [locale.setlocale(locale.LC_CTYPE)]


def _macos_languages() -> list[str]:
    """A program that the Finder starts has no locale."""
    import plistlib

    try:
        return list(plistlib.loads(Path(_MACOS_PREFERENCES).expanduser().read_bytes())["AppleLanguages"])
    except (OSError, ValueError, KeyError):
        return []
