"""The presenters of a phone's live screen."""
