"""The presenters of a clubhouse's pages."""
