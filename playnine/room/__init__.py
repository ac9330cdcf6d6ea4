"""Seats, the host and the lobby around a game. Pure: whatever needs the time is given `now`."""
