"""What templates draw from. Nothing secret gets in: each value is copied field by field."""
