"""A clubhouse's members, totals and keepers. Pure."""
