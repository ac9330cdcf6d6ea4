"""What a tournament shows: on the hall's phones and TV, at a table, and afterwards."""
