"""Plays the game for the tests, and for the tools that take its screenshots and measure it."""
