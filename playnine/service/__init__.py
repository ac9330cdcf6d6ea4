"""Rooms in the store: changing them, delivering their events, and knowing who is there."""
