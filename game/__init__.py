"""Koi-Koi, the two-player game with the 48 hanafuda cards."""

__version__ = "1.0.0"
