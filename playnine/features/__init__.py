"""The registry. Importing a feature's package adds it to the core's hooks, and this is their order."""

from importlib import import_module

FEATURES = (
    "audience",
    "games",
    "me",
    "clubhouse",
    "spreadsheets",
    "solo",
    "daily",
    "friends",
    "slow",
    "alerts",
    "scorepad",
    "tournament",
)

for _name in FEATURES:
    import_module(f"{__name__}.{_name}")
