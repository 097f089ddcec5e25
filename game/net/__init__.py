"""A match between two computers. `host.Host` referees it, `guest.Guest` checks it, and each is a port."""
