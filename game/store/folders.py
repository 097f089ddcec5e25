"""Where the player's files are. Nothing here creates a folder."""

import os
import sys
from pathlib import Path

import platformdirs

_APPLICATION = "koikoi"
FIRST_PLAYER = 1

_player = FIRST_PLAYER


def settings_folder() -> Path:
    """For settings and house rules."""
    return _home() or _on_mac("XDG_CONFIG_HOME") or platformdirs.user_config_path(_APPLICATION, False)


def data_folder() -> Path:
    """For logs, and the first player's files."""
    return _home() or _on_mac("XDG_DATA_HOME") or platformdirs.user_data_path(_APPLICATION, False)


def player_folder() -> Path:
    """For what is the present player's own: saves, results, progress and online secrets."""
    return data_folder() if _player == FIRST_PLAYER else players_folder() / str(_player)


def players_folder() -> Path:
    return data_folder() / "players"


def choose_player(number: int) -> None:
    """For this process. Whatever holds the last player's folder must be made anew."""
    global _player
    _player = number


def _on_mac(variable: str) -> Path | None:
    """Only newer platformdirs obeys XDG there, so the player's files may be in either place."""
    if sys.platform != "darwin":
        return None
    chosen = os.environ.get(variable, "").strip()
    if chosen and os.path.isdir(folder := Path(chosen, _APPLICATION)):  # noqa: PTH112 (never raises)
        return folder
    return Path.home() / "Library" / "Application Support" / _APPLICATION


def _home() -> Path | None:
    home = os.environ.get("KOIKOI_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 (never raises)
