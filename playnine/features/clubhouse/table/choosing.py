"""A table and its clubhouse: founding one, choosing one, and what those with its link decide."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import blake2b

from playnine.common.refusals import Refusal, Refused
from playnine.features.clubhouse.model.keepers import tidy_clubhouse_name
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.games import at_table
from playnine.features.games.at_table import Finished, played_at
from playnine.features.games.model import address_from
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.actions import Action, Role
from playnine.room.model import Phase, Player, Room
from playnine.rules.ranking import Row

from . import hands
from .model import (
    FILING,
    TABLE_CHANGED,
    ChosenClub,
    Filing,
    Founder,
    Guest,
    TableChanged,
    chosen_club,
    club_at,
    with_club,
)

MOST_SCREENS = 4


def can_be_kept(room: Room) -> bool:
    """Whether the table shows a finished game that a clubhouse could count, and none does or is about to."""
    played = played_at(room)
    is_on_its_way = any(each.link and each.game_id == played.last_game for each in FILING.waiting(room))
    is_on_show = room.phase is Phase.FINISHED and played.last_number == room.game_number
    return is_on_show and played.can_count and not (club_at(room).is_counted or is_on_its_way)


def why_not_choose(room: Room, device: str) -> Refused | None:
    """Why this browser may not choose where the table's games count. Being host is never enough."""
    chosen, host = chosen_club(room), room.player(room.host)
    if room.mode.why_no_guests():
        return Refused(Refusal.DAILY_IS_FIXED)
    if not room.players_on(device):
        return Refused(Refusal.NOT_SEATED)
    if chosen:
        return None if device in chosen.holders else Refused(ClubRefusal.NEEDS_THE_LINK)
    if host and host.device != device and hands.is_regular(room, host.device):
        return Refused(Refusal.HOST_ONLY, name=host.name)
    return None if hands.is_regular(room, device) else Refused(ClubRefusal.REGULARS_ONLY)


def keep(room: Room, form: ActionForm) -> Room:
    room = at_table.with_older_game(room)
    if not can_be_kept(room):
        raise Refused(ClubRefusal.ALREADY_KEPT if played_at(room).can_count else ClubRefusal.NOTHING_TO_KEEP)
    if isinstance(form.found, ChosenClub):
        return choose(room, form.found, form.device)
    house, link = address_from(form.seed, "house"), address_from(form.seed, "link")
    founder = Founder(form.device, "")
    return choose(
        room, ChosenClub(house, link, tidy_clubhouse_name(form.text("clubhouse_name")), founder), form.device
    )


def opened(room: Room, to: ChosenClub) -> Room:
    """A table that was started from a clubhouse's page."""
    if room.tally is None and room.game is None:
        # The first seat gains a stroke or two on each hole, which a ladder would add up for years.
        room = replace(room, options=replace(room.options, rotate=True))
    return with_club(room, tie=to)


def choose(room: Room, to: ChosenClub | None, device: str) -> Room:
    """This browser has the link of `to`. A finished game on show counts too, on its word."""
    chosen = chosen_club(room)
    if chosen and chosen.founder:
        # Its game would be left with no clubhouse to go to.
        raise Refused(Refusal.TOO_BUSY)
    if (chosen and chosen.link) != (to and to.link):
        if refused := why_not_choose(room, device):
            raise refused
        room = with_club(room, tie=to, screens=(), company=(), guests=())
    return vouched_for(room, device)


def vouched_for(room: Room, device: str) -> Room:
    """Hand the game on show to the table's clubhouse, which counts it if this browser has the link."""
    club, card, game_id = club_at(room), room.game or room.tally, played_at(room).last_game
    if not (club.tie and game_id and card and can_be_kept(room)):
        return room
    phones, is_founding = phones_of(room, card.rows), club.tie.founder is not None
    noted = club.hands or hands.dealt(room)
    each = Filing(game_id, club.tie.link, noted, phones, device, is_founding=is_founding)
    return FILING.post(room, replace(each, scorers=_scorers(room)))


def shown_on(room: Room, device: str) -> Room:
    """A browser with the link and no seat is showing the table."""
    screens = club_at(room).screens
    if device in screens:
        return room
    return _to_be_copied(with_club(room, screens=(*screens, device)[-MOST_SCREENS:]))


def without_dead_link(room: Room, link: str) -> Room:
    chosen = chosen_club(room)
    return _to_be_copied(room) if chosen and chosen.link == link else room


def with_holder(room: Room, device: str, *, has_link: bool) -> Room:
    """With what has just been found out, which the room's copy may not know yet."""
    if (chosen := chosen_club(room)) is None or has_link == (device in chosen.holders):
        return room
    holders = tuple(each for each in (*chosen.holders, device) if has_link or each != device)
    return with_club(room, tie=replace(chosen, holders=holders))


def guests_of(room: Room) -> list[Guest]:
    """Those who are still in the seats that they played in, and still lack the link."""
    chosen = chosen_club(room)
    return [
        guest
        for guest in club_at(room).guests
        if chosen and guest.device not in chosen.holders and guest.player in room.ids_on(guest.device)
    ]


def without_guest(room: Room, guest: Guest) -> Room:
    guests = tuple(each for each in club_at(room).guests if each != guest)
    return _to_be_copied(with_club(room, guests=guests))


def _to_be_copied(room: Room) -> Room:
    chosen = chosen_club(room)
    return with_club(room, tie=chosen and replace(chosen, copied_for=""))


def begin(room: Room) -> Room:
    dealt = hands.dealt(room)
    return with_club(room, hands=dealt, screens=(), company=club_at(room).company or tuple(dealt))


def handing_in(room: Room, finished: Finished) -> Room:
    club, game = club_at(room), finished.game
    room = with_club(room, is_counted=club.is_counted and played_at(room).last_game == game.id)
    if club.tie is None or room.mode.why_no_guests():
        return room
    played = [device for device, hand in club.hands.items() if hand.last_move]
    screens = club.screens if is_same_company(room, played) else ()
    filing = Filing(game.id, club.tie.link, club.hands, phones_of(room, game.rows), finished.by, screens)
    return FILING.post(room, replace(filing, scorers=_scorers(room)))


def asking_for_a_copy(room: Room) -> Room:
    chosen = chosen_club(room)
    is_behind = chosen and chosen.copied_for != state_of(room) and not TABLE_CHANGED.waiting(room)
    return TABLE_CHANGED.post(room, TableChanged()) if is_behind else room


def is_same_company(room: Room, devices: Iterable[str | None]) -> bool:
    """A TV that was left on does not speak for whoever finds the table after its players have gone."""
    company = club_at(room).company
    return not company or any(device in company for device in devices)


def phones_of(room: Room, rows: Sequence[Row]) -> dict[str, int]:
    """The browsers that a clubhouse may give its link to, each with its first player."""
    played = {row.player for row in rows if any(row.results)}
    seats = (each for each in reversed(room.players) if each.id in played and _took_part(room, each))
    return {each.device: each.id for each in seats if each.device}


def state_of(room: Room) -> str:
    """Changes whenever the room's copy of its clubhouse should be made again."""
    people = [(player.id, player.name, player.device) for player in room.players]
    stage = room.game_number, room.phase is Phase.LOBBY
    return blake2b(repr((*stage, people)).encode(), digest_size=6).hexdigest()


def _scorers(room: Room) -> tuple[str, ...]:
    names = Counter(player.device for player in room.players if room.tally)
    return tuple(device for device, count in names.items() if device and (count > 1 or device == room.opener))


def _took_part(room: Room, player: Player) -> bool:
    """A guessed code is enough to sit idle, to take a seat that nobody answers for, or a leaver's row."""
    noted = club_at(room).hands
    if player.taken_from:
        return False
    if not any(hand.last_move for hand in noted.values()):
        # Format 1 did not note who moved.
        return player.seated_at <= room.moved_at
    hand = noted.get(player.device or "")
    # One phone writes a scorepad for everybody.
    return hand is not None and (hand.last_move > 0 or room.tally is not None)


KEEP = Action(
    lambda room, form, now: keep(room, form),
    Role.PLAYER,
    (Phase.FINISHED,),
    offered=lambda room, form: can_be_kept(room) and not why_not_choose(room, form.device),
    fields=("clubhouse_name",),
)
