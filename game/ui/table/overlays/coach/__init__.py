"""The aids beside the table: the side panel, the card tips, hints and take-backs. Start at `coach.Coach`."""
