"""The formats of finished games and of clubhouses' parts."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from playnine.clubhouse.entries import Entry, Volume
from playnine.clubhouse.model import Clubhouse, Doubt, Locker, Signpost
from playnine.records.coherence import END_OF_TIME, LEVELS, is_coherent
from playnine.records.feats import is_league
from playnine.records.game import FinishedGame
from playnine.rules.options import MAX_PLAYERS
from playnine.store.shelf import DamagedItem, NewerItem

from .stored_kind import Migration, StoredKind

T = TypeVar("T")


def _kind(
    name: str, model: type[T], fits: Callable[[T], bool], *migrations: Migration, released: int = 1
) -> StoredKind[T]:
    return StoredKind(
        name,
        model,
        migrations=migrations,
        released=released,
        is_coherent=fits,
        damaged=DamagedItem,
        newer=NewerItem,
    )


def _can_be_listed(entries: Iterable[Entry]) -> bool:
    return all(
        0 <= entry.at < END_OF_TIME
        and is_league(entry.league)
        and all(0 <= each.colour < MAX_PLAYERS and each.level in (None, *LEVELS) for each in entry.scores)
        for entry in entries
    )


def _is_whole(house: Clubhouse) -> bool:
    members, leagues = {member.id for member in house.members}, house.tally.leagues
    records = [record for league in leagues.values() for record in league.records]
    times = (house.founded_at, *(each.at for each in records), *(each.since for each in house.keepers))
    return (
        all(0 <= time < END_OF_TIME for time in times)
        and all(0 <= member.colour < MAX_PLAYERS for member in house.members)
        and members.issuperset(record.member for record in records)
        and all(is_league(name) and league.lengths for name, league in leagues.items())
        and all(holes for each in leagues.values() for own in each.scoring.values() for _, holes in own.form)
        and _can_be_listed(house.recent)
    )


def _from_1_to_2(house: dict[str, Any]) -> None:
    # Format 1 gave a shared record to one holder.
    house["needs_recount"] = True


GAME = _kind("game", FinishedGame, is_coherent)
CLUBHOUSE = _kind("clubhouse", Clubhouse, _is_whole, _from_1_to_2)
VOLUME = _kind("volume", Volume, lambda volume: _can_be_listed(volume.entries))
SIGNPOST = _kind("signpost", Signpost, lambda signpost: True)
LOCKER = _kind("locker", Locker, lambda locker: True)
DOUBT = _kind("doubt", Doubt, lambda doubt: True, released=0)
