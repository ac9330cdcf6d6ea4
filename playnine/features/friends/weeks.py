"""Each clubhouse's last week of first attempts. It holds totals, and so names no card."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from playnine.features.clubhouse.model.house import Clubhouse, KnownLink, Member
from playnine.features.clubhouse.model.members import member_named
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.daily.mode import day_for
from playnine.features.daily.results import DayResult, PlayedOut
from playnine.room.model import Phase, Room
from playnine.room.modes import DAY
from playnine.service.rooms import Service
from playnine.store.base import StoreDown
from playnine.store.formats.stored_kind import StoredKind
from playnine.store.items import DamagedItem, NewerItem
from playnine.store.kept import Kept

DAYS_SHOWN = 7
# A player's date may be a day either side of the server's.
DAYS_KEPT = DAYS_SHOWN + 2


class Attempt(NamedTuple):
    day: date
    # A name follows its member through a rename or a merge.
    name: str
    total: int
    par: int


@dataclass(frozen=True, slots=True)
class Week:
    """Stored under a clubhouse, in the order in which they were played."""

    attempts: tuple[Attempt, ...] = ()


class Friends(NamedTuple):
    """Each with their total, lowest first."""

    totals: tuple[tuple[str, int], ...]


WEEK = StoredKind("daily_week", Week, released=1)


def tell_clubhouses(service: Service, room: Room, event: PlayedOut) -> Room:
    for house, held in _clubhouses_of(service, event.device):
        if member := house.member(held.member) or member_named(house, event.name):
            enter(service, house, member, [event.result])
    return room


def enter(service: Service, house: Clubhouse, member: Member, results: Iterable[DayResult]) -> Week:
    """A member's first of a day stands, whichever of their browsers played it."""
    oldest = day_for(None, service.clock()) - timedelta(days=DAYS_KEPT)
    offered = [Attempt(each.day, member.name, each.total, each.par) for each in results if each.day > oldest]

    def entered(week: Week) -> Week:
        played = {each.day for each in week.attempts if member_named(house, each.name) == member}
        new = [each for each in offered if each.day not in played]
        return Week((*(each for each in week.attempts if each.day > oldest), *new)) if new else week

    if entered(week := week_of(service, house)) is not week:
        with suppress(DamagedItem):
            return Kept(service.store, WEEK).put(house.id, entered, Week(), lifetime=(DAYS_KEPT + 1) * DAY)
    return week


def week_of(service: Service, house: Clubhouse) -> Week:
    with suppress(DamagedItem, NewerItem):
        return Kept(service.store, WEEK).get(house.id) or Week()
    return Week()


def on_day(house: Clubhouse, week: Week, day: date) -> list[tuple[Member, Attempt]]:
    """Lowest first. Whoever has been removed is left out."""
    attempts = (each for each in reversed(week.attempts) if each.day == day)
    firsts = {member: each for each in attempts if (member := member_named(house, each.name))}
    return sorted(firsts.items(), key=lambda pair: (pair[1].total, pair[0].name))


def friends_of(service: Service, room: Room, device: str) -> Friends | None:
    """For each board that is drawn. Only a browser that has a clubhouse's link is shown its members."""
    if not (room.daily and room.phase is Phase.FINISHED and (seats := room.players_on(device))):
        return None
    totals: dict[tuple[str, int], None] = {}
    with suppress(StoreDown):
        for house, held in _clubhouses_of(service, device):
            you = house.member(held.member) or member_named(house, seats[0].name)
            played = on_day(house, week_of(service, house), room.daily.day)
            totals |= {(member.name, each.total): None for member, each in played if member != you}
    return Friends(tuple(sorted(totals, key=lambda pair: pair[1]))) if totals else None


def _clubhouses_of(service: Service, device: str) -> Iterator[tuple[Clubhouse, KnownLink]]:
    found = Archive(service.store, service.clock).held_by(device)
    return ((house, held) for house, held in found if house.link == held.link)
