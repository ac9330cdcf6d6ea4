"""The formats of a clubhouse's parts, and how long each is kept."""

from collections.abc import Iterable
from typing import Any

from playnine.bots import LEVELS
from playnine.features.clubhouse.model.entries import Block, Entry
from playnine.features.clubhouse.model.feats import is_league
from playnine.features.clubhouse.model.house import Clubhouse, Doubt, KnownLinks, LinkTarget
from playnine.room.modes import DAY
from playnine.rules.options import MAX_PLAYERS
from playnine.store.formats.room_coherence import END_OF_TIME
from playnine.store.formats.stored_kind import StoredKind


def _can_be_listed(entries: Iterable[Entry]) -> bool:
    return all(
        0 <= entry.at < END_OF_TIME
        and is_league(entry.league)
        and all(0 <= each.colour < MAX_PLAYERS and each.level in (None, *LEVELS) for each in entry.scores)
        for entry in entries
    )


def _is_whole(house: Clubhouse) -> bool:
    members, tallies = {member.id for member in house.members}, (house.tally, *(house.seasons or {}).values())
    leagues = [each for tally in tallies for each in tally.leagues.items()]
    records = [record for _, league in leagues for record in league.records]
    times = (house.founded_at, *(each.at for each in records), *(each.since for each in house.keepers))
    return (
        all(0 <= time < END_OF_TIME for time in times)
        and all(0 <= member.colour < MAX_PLAYERS for member in house.members)
        and members.issuperset(record.member for record in records)
        and all(is_league(name) and league.lengths for name, league in leagues)
        and all(holes for _, each in leagues for own in each.scoring.values() for _, holes in own.form)
        and abs(house.utc_offset or 0) < 24 * 60
        and _can_be_listed(house.recent)
    )


def _from_1_to_2(house: dict[str, Any]) -> None:
    # Format 1 gave a shared record to one holder.
    house["needs_recount"] = True


CLUBHOUSE = StoredKind("clubhouse", Clubhouse, migrations=[_from_1_to_2], released=2, is_coherent=_is_whole)
BLOCK = StoredKind(
    "volume",
    Block,
    migrations=[lambda block: None],
    released=2,
    is_coherent=lambda block: _can_be_listed(block.entries),
)
LINK_TARGET = StoredKind("signpost", LinkTarget, released=1)
KNOWN_LINKS = StoredKind("locker", KnownLinks, released=1)
DOUBT = StoredKind("doubt", Doubt, released=1)


EMPTY_CLUBHOUSE_LIVES = 90 * DAY
# What 1.1.0 gave a clubhouse. One that it stored keeps this until `upkeep` has been through its parts.
OLD_CLUBHOUSE_LIVES = 3 * 365 * DAY
