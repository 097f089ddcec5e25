"""Finds the shipped puzzles in self-play: `python -m tools.puzzles`."""

from game.play.thinker import use_one_thread

use_one_thread()  # before numpy loads
