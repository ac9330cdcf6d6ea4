"""The presenters of pages that follow no room."""
