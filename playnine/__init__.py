"""Golf with cards, as a party game."""
