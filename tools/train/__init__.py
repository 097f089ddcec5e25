"""Trains the master's network by self-play: `python -m tools.train`."""
