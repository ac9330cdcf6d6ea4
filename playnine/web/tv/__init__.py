"""The presenters of the TV."""
