"""A player's own deck: which picture is which card."""
