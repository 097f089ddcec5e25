"""Synthesise the sounds of the game into sounds/: `python -m tools.sounds [NAME ...]`."""
