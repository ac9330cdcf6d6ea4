"""After a week without somebody, the others may go on: with another host, or with the caddie in the seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from playnine.common.refusals import RefusalKind, Refused
from playnine.i18n import _
from playnine.room.clocks import SKEW
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.actions import Action, Role
from playnine.room.model import Cover, Room
from playnine.room.modes import DAY
from playnine.room.people import presence
from playnine.store.formats.in_room import Attachment

GONE_AFTER = 7 * DAY
# Noting visits is a write, which wakes every screen. So all are noted together, and seldom enough for a
# forgotten screen to stop asking in between.
NOTED_EVERY = 3600


class AbsenceRefusal(RefusalKind):
    HOST_NOT_GONE = 403, _("You can take over once the host has been gone for a week.")
    PLAYER_NOT_GONE = (
        409,
        _("At a “take your time” table, the caddie plays only for somebody who has been gone for a week."),
    )


@dataclass(frozen=True, slots=True)
class LastVisits:
    """By player. The store forgets its check-ins long before a week is over."""

    at: dict[int, float] = field(default_factory=dict)


LAST_VISITS = Attachment("last_visits", LastVisits, released=1)


def roll_call(room: Room, last_here: Mapping[int, float], now: float) -> Room:
    """Whoever has been gone for a week is marked `idle`. A look at the table undoes that, and any cover."""
    before, visits = (LAST_VISITS.of(room) or LastVisits()).at, {}
    for person in room.people:
        noted = before.get(person.id, room.active_at)
        visits[person.id] = min(now, max(noted, person.seated_at, last_here.get(person.id, 0)))
        is_gone = now - visits[person.id] >= GONE_AFTER
        if is_gone != person.idle:
            room = room.with_player(person.id, idle=is_gone)
        if person.cover is Cover.BY_HOST and not is_gone:
            room = presence.come_back(room, person)
    is_noted = visits.keys() == before.keys() and all(
        -SKEW <= at - before[player] < NOTED_EVERY for player, at in visits.items()
    )
    return room if is_noted else LAST_VISITS.put(room, LastVisits(visits))


def forgotten(room: Room) -> Room:
    """Absence at one pace of play says nothing at the other."""
    players = tuple(
        replace(each, away_since=None, idle=False, cover=None if each.cover is Cover.BY_HOST else each.cover)
        for each in room.players
    )
    return LAST_VISITS.put(replace(room, players=players), None)


def taking_over(usual: Action) -> Action:
    def run(room: Room, form: ActionForm, now: float) -> Room:
        if not _is_gone(room, room.host, form):
            raise Refused(AbsenceRefusal.HOST_NOT_GONE)
        return usual.run(replace(room, stalled=True), form, now)

    return replace(usual, run=run, offered=lambda room, form: _is_gone(room, room.host, form))


def covering(usual: Action) -> Action:
    """Any player may ask, since the host may be the one who has gone."""

    def run(room: Room, form: ActionForm, now: float) -> Room:
        if not _is_gone(room, form.target, form):
            raise Refused(AbsenceRefusal.PLAYER_NOT_GONE)
        return usual.run(room, form, now)

    def is_offered(room: Room, form: ActionForm) -> bool:
        player = room.player(form.target)
        return player is not None and not player.cover and _is_gone(room, player.id, form)

    return Action(run, Role.PLAYER, offered=is_offered)


def _is_gone(room: Room, player_id: int | None, form: ActionForm) -> bool:
    player = room.player(player_id)
    return player is not None and player.idle and player.device != form.device
