"""A match in progress, with no window. Start at `flow.Flow`."""
