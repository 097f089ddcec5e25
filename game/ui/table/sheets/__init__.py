"""The sheets that open over a table."""
