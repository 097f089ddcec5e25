"""The parts of the playing table."""
