"""Simulated games, in which the lines on the screens are read as a player would and held to the facts."""
