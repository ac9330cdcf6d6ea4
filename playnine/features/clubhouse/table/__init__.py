"""A clubhouse at a table: choosing it, and which games count there."""
