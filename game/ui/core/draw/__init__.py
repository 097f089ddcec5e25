"""From boxes in table units to pixels in the window."""
