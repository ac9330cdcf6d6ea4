"""How long things are kept, in seconds. A clubhouse that has a game lasts for ever, as do its parts."""

DAY = 24 * 3600
# Of a game in no clubhouse.
GAME_LIVES = 90 * DAY
EMPTY_CLUBHOUSE_LIVES = 90 * DAY
# What 1.1.0 gave a clubhouse. One that it stored keeps this until `upkeep` has been through its parts.
OLD_CLUBHOUSE_LIVES = 3 * 365 * DAY
# Longer than any request, so a job that began this long ago has finished or been cut short.
A_WHILE = 3600
