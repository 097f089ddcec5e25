"""Synthesise every sound of the game into sounds/: `python -m tools.sounds`."""
