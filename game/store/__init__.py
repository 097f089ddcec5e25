"""What is kept on the player's disk."""
