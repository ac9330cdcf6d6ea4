"""HTTP: one small blueprint for each screen, and what they share."""
