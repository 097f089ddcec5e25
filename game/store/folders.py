"""Where the player's files are. Nothing here creates a folder."""

import os
from pathlib import Path

import platformdirs

_APPLICATION = "koikoi"


def settings_folder() -> Path:
    """For settings and house rules."""
    return _home() or platformdirs.user_config_path(_APPLICATION, appauthor=False)


def data_folder() -> Path:
    """For saves, results and logs."""
    return _home() or platformdirs.user_data_path(_APPLICATION, appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("KOIKOI_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 (never raises)
