"""Draws the deck: `kit` has the brushes, `months` the cards and `creatures` the figures on them."""
