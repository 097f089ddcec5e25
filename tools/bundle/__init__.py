"""A folder that runs without Python."""
