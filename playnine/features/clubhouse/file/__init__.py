"""A whole clubhouse as a file to keep."""
