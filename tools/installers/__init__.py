"""What players download."""
