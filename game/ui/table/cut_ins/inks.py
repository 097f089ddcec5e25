"""Those of the deck's inks that the game itself prints with."""

from ...core.theme import Colour

SUMI: Colour = (25, 20, 19)
PAPER: Colour = (247, 238, 216)
CRIMSON: Colour = (155, 22, 32)
GOLD: Colour = (233, 174, 50)
