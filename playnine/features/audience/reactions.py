"""Reactions: who may send one and how often, the six buttons, and those that are showing."""

from dataclasses import replace

from playnine.i18n import Message, Name, _, pgettext
from playnine.room.crowd import Crowd, Emote, Reaction
from playnine.room.forms.actions import Action
from playnine.room.model import Room
from playnine.web.phone.controls import ActionButton, Form, button
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.board import Visit
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part

# Seconds between one browser's reactions: a little under one, since the network bunches them.
GAP = 0.9
# All the watchers together. This keeps a room's cost in proportion to its screens.
FROM_WATCHERS_A_SECOND = 4
_LABELS = (
    (Emote.APPLAUSE, pgettext("a reaction", "Applause")),
    (Emote.LAUGH, pgettext("a reaction", "Laugh")),
    (Emote.WOW, pgettext("a reaction", "Wow")),
    (Emote.OUCH, pgettext("a reaction", "Ouch")),
    (Emote.LOVE, pgettext("a reaction", "Love it")),
    (Emote.FIRE, pgettext("a reaction", "On fire")),
)
# Enough for every player and a few watchers.
MOST_SHOWN = 12
ACTIONS = {
    "reactions_off": Action(
        lambda room, form, now: replace(room, reactions=False), offered=lambda room, form: room.reactions
    ),
    "reactions_on": Action(
        lambda room, form, now: replace(room, reactions=True), offered=lambda room, form: not room.reactions
    ),
}


def may_react(room: Room, device: str) -> bool:
    return room.reactions and bool(room.ids_on(device))


def react(room: Room, crowd: Crowd, device: str, shown: int, emote: Emote, now: float) -> Crowd:
    """`shown` is the player whom the page was showing, who is the sender on a shared phone."""
    if not may_react(room, device):
        return crowd
    own = room.ids_on(device)
    showing = [each for each in crowd.reactions if each.is_showing(now)]
    if any(each.sender in own and abs(now - each.at) < GAP for each in showing):
        return crowd
    if not room.players_on(device):
        from_watchers = [each for each in showing if abs(now - each.at) < 1 and not room.player(each.sender)]
        if len(from_watchers) >= FROM_WATCHERS_A_SECOND:
            return crowd
    reaction = Reaction(crowd.next_mark(now), now, shown if shown in own else own[0], emote)
    return replace(crowd, mark=reaction.mark, reactions=(*showing, reaction))


class Reactions(Part):
    template = "features/audience/reactions.html"
    form: Form
    labels: tuple[tuple[Emote, Message], ...] = _LABELS


def reactions_of(phone: Viewpoint) -> Reactions | None:
    if not may_react(phone.visit.room, phone.visit.device):
        return None
    # Its own script sends it, so that it neither waits for a move nor holds up the poll.
    return Reactions(Form("react", phone.visit.here, is_answered_in_place=False))


def switch_of(phone: Viewpoint) -> ActionButton | None:
    off = button(phone, "reactions_off", _("Turn reactions off"))
    return off or button(phone, "reactions_on", _("Turn reactions on"))


class Burst(Part):
    """A part, so that it is sent once and left alone while it rises."""

    template = "features/audience/burst.html"
    mark: int
    emote: Emote
    sender: int
    name: str
    label: Name
    # A watcher has none.
    avatar: Avatar | None


class Bursts(Part):
    """Every board has it, so that a poll can send it without drawing the rest."""

    template = "features/audience/bursts.html"
    bursts: tuple[Burst, ...]


_NO_BURSTS = Bursts(())


def bursts_of(visit: Visit) -> Bursts:
    """Each sender's latest. Players' come before watchers', and newer before older."""
    room = visit.room
    if not (room.reactions and visit.crowd.reactions):
        return _NO_BURSTS
    showing = (each for each in visit.crowd.reactions if each.is_showing(visit.now))
    latest = {each.sender: each for each in showing}.values()
    chosen = sorted(latest, key=lambda each: (room.player(each.sender) is None, -each.mark))[:MOST_SHOWN]
    bursts = (_burst(visit, each) for each in sorted(chosen, key=lambda each: each.mark))
    return Bursts(tuple(burst for burst in bursts if burst))


def _burst(visit: Visit, reaction: Reaction) -> Burst | None:
    player = visit.room.player(reaction.sender)
    sender = player or next((each for each in visit.room.watchers if each.id == reaction.sender), None)
    if sender is None:
        return None
    avatar = Avatar(player.colour) if player else None
    return Burst(reaction.mark, reaction.emote, sender.id, sender.name, Name(sender.name), avatar)
