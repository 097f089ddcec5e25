"""Koi-Koi, the two-player game with the 48 hanafuda cards."""

__version__ = "0.1.0"
