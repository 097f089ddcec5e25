"""A match in progress: who sits where, and what a table is told of it."""
