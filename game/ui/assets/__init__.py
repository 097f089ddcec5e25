"""The deck, the table maps and the sounds, ours and the player's own."""
