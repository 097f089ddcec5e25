"""A host at the table: what it reacts to, and how that is shown."""
