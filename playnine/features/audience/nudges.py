"""Reminding a slow player that it is their turn: gently, and not often."""

from dataclasses import replace
from math import ceil

from playnine.i18n import Message, Name, _
from playnine.room import play
from playnine.room.crowd import Crowd, Nudge
from playnine.room.model import Room
from playnine.web.phone.controls import Form
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.board import Visit
from playnine.web.screens.parts import Part

# Seconds: with no move before somebody is slow, and between nudges of one player, whoever sends them.
SLOW_AFTER = 20
AGAIN_AFTER = 60


def seconds_until_slow(room: Room, crowd: Crowd, device: str, now: float) -> dict[int, float]:
    """By id, everybody whom this browser could nudge if the table waited long enough. 0 means already."""
    own, movers = room.players_on(device), play.to_move(room)
    if not (own and room.mode.is_live) or room.timer.paused_at is not None:
        return {}
    if any(player.id in movers for player in own):
        return {}
    slow_at = max(room.moved_at, room.resumed_at) + SLOW_AFTER
    again_at = {each.player: each.at + AGAIN_AFTER for each in _recent(crowd, now)}
    return {
        player.id: max(now, slow_at, again_at.get(player.id, now)) - now
        for player in room.players
        if player.id in movers and player.is_present and player.id not in room.timed_out
    }


def nudge(room: Room, crowd: Crowd, device: str, shown: int, player: int, now: float) -> Crowd:
    """One that is too soon or too late changes nothing."""
    if seconds_until_slow(room, crowd, device, now).get(player) != 0:
        return crowd
    own = room.ids_on(device)
    sent = Nudge(crowd.next_mark(now), now, shown if shown in own else own[0], player)
    return replace(crowd, mark=sent.mark, nudges=(*_recent(crowd, now), sent))


def unanswered(room: Room, crowd: Crowd, now: float) -> list[Nudge]:
    """Those that still show: nothing has been played since."""
    showing = [each for each in crowd.nudges if each.is_showing(now) and each.at > room.moved_at]
    return [each for each in showing if each.player in play.to_move(room) and room.player(each.sender)]


def _recent(crowd: Crowd, now: float) -> list[Nudge]:
    return [each for each in crowd.nudges if abs(now - each.at) < AGAIN_AFTER]


class Nudging(Part):
    template = "features/audience/nudging.html"
    form: Form
    # The player's id, and the button's words.
    buttons: tuple[tuple[int, Message], ...]
    sent: tuple[Message, ...]
    # Seconds until somebody else becomes slow, when the page should ask to be drawn again.
    stale_in: int | None


class Nudged(Part):
    template = "features/audience/nudged.html"
    mark: int
    words: Message


def nudging_of(phone: Viewpoint) -> Nudging | None:
    visit = phone.visit
    waits = seconds_until_slow(visit.room, visit.crowd, visit.device, visit.now)
    if not waits:
        return None
    form, stale_in = (
        Form("nudge-slow", visit.here),
        min(map(ceil, filter(None, waits.values())), default=None),
    )
    if all(waits.values()) and not visit.crowd.nudges:
        return Nudging(form, (), (), stale_in)
    nudged = {each.player for each in unanswered(visit.room, visit.crowd, visit.now)}
    awaited = [(each.id, Name(each.name)) for each in visit.room.players if each.id in waits]
    return Nudging(
        form,
        # Translators: a button that gently reminds a slow player to move.
        tuple([(each, _("Nudge {name}", name=name)) for each, name in awaited if not waits[each]]),
        tuple([_("{name} has been nudged.", name=name) for each, name in awaited if each in nudged]),
        stale_in,
    )


def nudged_of(phone: Viewpoint) -> Nudged | None:
    visit = phone.visit
    if not visit.crowd.nudges:
        return None
    own = visit.room.ids_on(visit.device)
    ours = [each for each in unanswered(visit.room, visit.crowd, visit.now) if each.player in own]
    return Nudged(ours[-1].mark, _words(visit, ours[-1], is_shared=len(own) > 1)) if ours else None


def _words(visit: Visit, nudge: Nudge, *, is_shared: bool) -> Message:
    names = {player.id: Name(player.name) for player in visit.room.players}
    if is_shared:
        return _(
            "A nudge from {sender}: over to {name}.", sender=names[nudge.sender], name=names[nudge.player]
        )
    return _("A nudge from {sender}: over to you.", sender=names[nudge.sender])
