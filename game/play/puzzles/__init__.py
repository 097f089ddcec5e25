"""Positions to solve: the shipped puzzles, and the player's own mistakes."""
