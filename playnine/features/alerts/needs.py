"""What the table needs from each browser, and so which alerts are owed.

Every write works this out afresh from the room, so an alert that is no longer true is never sent.
"""

from dataclasses import replace

from playnine.i18n import Message, Name, _
from playnine.room import play
from playnine.room.model import Pending, Phase, Player, Room
from playnine.room.people import claims

from .model import ALERTS, OWED, Alerts, Offer, Owed, Subscriber, alerts_of, browser_of

# Seconds after its own tap for which a browser is taken to be looking, unless somebody else acts.
LOOKS_FOR = 120
# What stalls the game if it is seen and then left.
_ERRANDS = ("turn", "deal")


def needs_of(room: Room, device: str) -> dict[str, Message]:
    """The most pressing first. Each key names one occasion."""
    if room.mode.is_live:
        return {}
    needs = {
        f"claim {asked.id}": _("Somebody is asking for a seat.")
        for asked in room.claims
        if asked.device != device and claims.may_settle(room, device, asked)
    }
    game, newest = room.game, max(room.players, key=lambda player: player.id)
    if game is None:
        if room.is_host(device) and newest.device not in (None, device):
            needs[f"joined {newest.id}"] = _("{name} joined.", name=Name(newest.name, whole=True))
        return needs
    hole = f"{room.game_number}.{game.number}"
    for player in awaited(room, device):
        turn = game.hole.lap or game.hole.turns_taken[game.seated.index(player.id)]
        needs[f"turn {hole} {room.phase} {turn} {player.id}"] = _(
            "Your turn in Play Nine, {name}!", name=Name(player.name, whole=True)
        )
    if room.phase is Phase.SCORED and not all(player.cover for player in room.players_on(device)):
        needs[f"deal {hole}"] = _("The hole is over. Any player can deal the next.")
    if room.phase is Phase.FINISHED:
        needs[f"over {room.game_number}"] = _("Our game of Play Nine is over. See how it ended.")
    return needs


def awaited(room: Room, device: str) -> list[Player]:
    """This browser's players who have a move to make in person."""
    return [player for player in play.awaited(room) if player.device == device]


def devices_of(room: Room) -> dict[str, str]:
    """Those that hold a seat, by `browser_of`."""
    return {browser_of(player.device): player.device for player in room.players if player.device}


def acting(room: Room, device: str) -> Room:
    if room.mode.is_live:
        return room
    return ALERTS.put(room, replace(alerts_of(room), acting=browser_of(device)))


def moving(room: Room, device: str) -> Room:
    if room.mode.is_live:
        return room
    alerts, browser = alerts_of(room), browser_of(device)
    offer = Offer.MADE if alerts.offers.get(browser, Offer.MADE) is Offer.MADE else Offer.OVER
    return ALERTS.put(room, replace(alerts, offers=alerts.offers | {browser: offer}, acting=browser))


def settled(room: Room, before: Room | None) -> Room:
    """Before a write. A browser that no longer has a seat loses its subscription here, however it went."""
    if (alerts := ALERTS.of(room)) is None:
        return room
    devices = devices_of(room)
    subscribers = {
        browser: _settled(room, subscriber, devices[browser], alerts.acting)
        for browser, subscriber in alerts.subscribers.items()
        if browser in devices
    }
    offers = {
        browser: Offer.WAITING if offer is Offer.MADE and not awaited(room, devices[browser]) else offer
        for browser, offer in alerts.offers.items()
        if browser in devices
    }
    reminders = {player: at for player, at in alerts.reminders.items() if room.player(player)}
    return _with_event(ALERTS.put(room, Alerts(subscribers, offers, reminders)), list(subscribers.values()))


def _settled(room: Room, subscriber: Subscriber, device: str, acting: str) -> Subscriber:
    needs, is_acting = needs_of(room, device), acting == browser_of(device)
    told = tuple(
        need for need in needs if need in subscriber.told or (is_acting and not need.startswith(_ERRANDS))
    )
    owed = tuple(need for need in needs if need not in told)
    is_new = not set(owed) <= set(subscriber.owed)
    is_looking = bool(owed) and (is_acting or (subscriber.is_looking and not acting and not is_new))
    return replace(
        subscriber,
        owed=owed,
        told=told,
        is_looking=is_looking,
        is_reminded=subscriber.is_reminded and bool(owed) and not (is_new or is_acting),
        since=room.revision if is_new or (subscriber.is_looking and not is_looking) else subscriber.since,
    )


def _with_event(room: Room, subscribers: list[Subscriber]) -> Room:
    """The outbox holds one event while anything is owed, timed for the first alert that may be sent."""
    others = tuple(each for each in room.outbox if each.kind != OWED.name)
    waiting = [each for each in room.outbox if each.kind == OWED.name]
    events = []
    for each in subscribers:
        if each.is_looking:
            events.append(Pending(OWED.name, Owed(), retry_at=room.active_at + LOOKS_FOR))
        elif each.owed:
            # A new alert does not wait for the time at which a failed one is tried again.
            events += waiting if waiting and each.since != room.revision else [Pending(OWED.name, Owed())]
    return replace(room, outbox=(*others, *sorted(events, key=lambda each: each.retry_at)[:1]))
