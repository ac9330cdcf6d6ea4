"""What a form may ask of a room, and the checks that it passes."""
