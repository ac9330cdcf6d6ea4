"""Members' daily courses, on the clubhouse's page and under a member's own result."""

from contextlib import suppress
from datetime import timedelta

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.finding import archive
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.daily.results import stored_history
from playnine.features.games.model import day_at
from playnine.i18n import Dated, Message, Name, _
from playnine.store.base import StoreDown
from playnine.store.items import DamagedItem, NewerItem
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.forms import utc_offset
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.parts import Piece

from . import weeks
from .weeks import DAYS_SHOWN, Friends, Week

MOST_UNDER_A_RESULT = 12


class MemberTotal(Frozen):
    name: Name
    total: int
    is_under: bool = False


class CourseDay(Frozen):
    heading: Message
    is_today: bool
    totals: tuple[MemberTotal, ...]


class ClubDays(Piece):
    template = "features/friends/days.html"
    latest: tuple[CourseDay, ...]
    earlier: tuple[CourseDay, ...]


class FriendsTotals(Piece):
    template = "features/friends/totals.html"
    totals: tuple[MemberTotal, ...]


def clubhouse_section(house: Clubhouse) -> ClubDays | None:
    week, today = _with_own_results(house), day_at(context().service.clock(), utc_offset())
    days = []
    for back in range(-1, DAYS_SHOWN + 1):
        if played := weeks.on_day(house, week, day := today - timedelta(days=back)):
            heading = _("{day}: par is {par}", day=Dated(day), par=played[0][1].par)
            totals = (MemberTotal(Name(who.name), it.total, it.total < it.par) for who, it in played)
            days.append(CourseDay(heading, day == today, tuple(totals)))
    shown = 1 + next((place for place, each in enumerate(days) if each.is_today), 0)
    return ClubDays(tuple(days[:shown]), tuple(days[shown:])) if days else None


def under_result(phone: Viewpoint) -> FriendsTotals | None:
    if (friends := phone.visit.found(Friends)) is None:
        return None
    return FriendsTotals(
        tuple(MemberTotal(Name(name), total) for name, total in friends.totals[:MOST_UNDER_A_RESULT])
    )


def _with_own_results(house: Clubhouse) -> Week:
    """A member may have played the course before their browser had the link."""
    service, device = context().service, identity.device()
    with suppress(StoreDown, DamagedItem, NewerItem):
        held = archive().known_links.link_of(device, house)
        if member := house.member(held.member if held else None):
            return weeks.enter(service, house, member, stored_history(service, device).results[-DAYS_SHOWN:])
        return weeks.week_of(service, house)
    return Week()
