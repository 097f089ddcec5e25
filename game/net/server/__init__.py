"""The server: for a club with `serve`, and for one table inside a game. Start at `server.Server`."""
