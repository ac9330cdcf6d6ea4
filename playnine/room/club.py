"""A table and its clubhouse: founding one, tying the table to one, and what those with its link decide."""

from dataclasses import replace

from playnine.records.game import address_from
from playnine.refusals import Refusal, Refused

from . import filing, hands
from .action_form import ActionForm
from .model import Phase, Room
from .names import tidy_name
from .paperwork import Filing, Founder, Guest, Tie

MAX_NAME_LENGTH = 40
MOST_SCREENS = 4


def tidy_clubhouse_name(typed: str) -> str:
    try:
        return tidy_name(typed, MAX_NAME_LENGTH)
    except Refused as refused:
        raise (
            Refused(Refusal.CLUBHOUSE_UNNAMED) if refused.reason is Refusal.NAME_EMPTY else refused
        ) from None


def rescue_secret(rescue_key: str, house: str) -> str:
    """The end of a keeper's rescue link, which only that keeper's browser can give."""
    return address_from(rescue_key, f"keeper {house}")


def digest_of(secret: str) -> str:
    return address_from(secret, "digest")


def can_be_kept(room: Room) -> bool:
    """Whether the table shows a finished game that a clubhouse could count, and none does or is about to."""
    papers = room.paperwork
    is_on_its_way = any(each.link and each.game_id == papers.last_game for each in papers.unfiled)
    is_on_show = room.phase is Phase.FINISHED and papers.last_number == room.game_number
    return is_on_show and papers.can_count and not (papers.is_counted or is_on_its_way)


def why_not_choose(room: Room, device: str) -> Refused | None:
    """Why this browser may not choose where the table's games count. Being host is never enough."""
    tied, host = room.paperwork.tie, room.player(room.host)
    if room.mode.why_no_guests():
        return Refused(Refusal.DAILY_IS_FIXED)
    if not room.players_on(device):
        return Refused(Refusal.NOT_SEATED)
    if tied:
        return None if device in tied.holders else Refused(Refusal.NEEDS_THE_LINK)
    if host and host.device != device and hands.is_regular(room, host.device):
        return Refused(Refusal.HOST_ONLY, name=host.name)
    return None if hands.is_regular(room, device) else Refused(Refusal.REGULARS_ONLY)


def keep(room: Room, form: ActionForm) -> Room:
    room = filing.with_older_game(room)
    if not can_be_kept(room):
        raise Refused(Refusal.ALREADY_KEPT if room.paperwork.can_count else Refusal.NOTHING_TO_KEEP)
    if form.clubhouse:
        return tie(room, form.clubhouse, form.device)
    house, link = address_from(form.seed, "house"), address_from(form.seed, "link")
    founder = Founder(form.device, digest_of(rescue_secret(form.rescue_key, house)))
    return tie(room, Tie(house, link, tidy_clubhouse_name(form.text("clubhouse_name")), founder), form.device)


def opened(room: Room, to: Tie) -> Room:
    """A table that was started from a clubhouse's page."""
    if room.tally is None and room.game is None:
        # The first seat gains a stroke or two on each hole, which a ladder would add up for years.
        room = replace(room, options=replace(room.options, rotate=True))
    return filing.with_paperwork(room, tie=to)


def tie(room: Room, to: Tie | None, device: str) -> Room:
    """This browser has the link of `to`. A finished game on show counts too, on its word."""
    now_tied = room.paperwork.tie
    if now_tied and now_tied.founder:
        # Its game would be left with no clubhouse to go to.
        raise Refused(Refusal.TOO_BUSY)
    if (now_tied and now_tied.link) != (to and to.link):
        if refused := why_not_choose(room, device):
            raise refused
        room = filing.with_paperwork(room, tie=to, screens=(), company=(), guests=())
    return vouched_for(room, device)


def vouched_for(room: Room, device: str) -> Room:
    """Hand the game on show to the table's clubhouse, which counts it if this browser has the link."""
    papers, card = room.paperwork, room.game or room.tally
    if not (papers.tie and papers.last_game and card and can_be_kept(room)):
        return room
    phones, is_founding = filing.phones_of(room, card.rows), papers.tie.founder is not None
    noted = papers.hands or hands.dealt(room)
    each = Filing(papers.last_game, None, papers.tie.link, noted, phones, device, is_founding=is_founding)
    return filing.with_paperwork(room, unfiled=(*papers.unfiled, each))


def shown_on(room: Room, device: str) -> Room:
    """A browser with the link and no seat is showing the table."""
    screens = room.paperwork.screens
    if device in screens:
        return room
    return _to_be_copied(filing.with_paperwork(room, screens=(*screens, device)[-MOST_SCREENS:]))


def with_holder(room: Room, device: str, *, has_link: bool) -> Room:
    """With what has just been found out, which the room's copy may not know yet."""
    if (tied := room.paperwork.tie) is None or has_link == (device in tied.holders):
        return room
    holders = tuple(each for each in (*tied.holders, device) if has_link or each != device)
    return filing.with_paperwork(room, tie=replace(tied, holders=holders))


def guests_of(room: Room) -> list[Guest]:
    """Those who are still in the seats that they played in, and still lack the link."""
    tied = room.paperwork.tie
    return [
        guest
        for guest in room.paperwork.guests
        if tied and guest.device not in tied.holders and guest.player in room.ids_on(guest.device)
    ]


def without_guest(room: Room, guest: Guest) -> Room:
    guests = tuple(each for each in room.paperwork.guests if each != guest)
    return _to_be_copied(filing.with_paperwork(room, guests=guests))


def _to_be_copied(room: Room) -> Room:
    tied = room.paperwork.tie
    return filing.with_paperwork(room, tie=tied and replace(tied, copied_for=""))
