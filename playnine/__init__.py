"""Golf with cards, as a party game."""

# Also in pyproject.toml. The image has no package metadata to read it from.
VERSION = "2.0.0"
