"""A table and its clubhouse: founding one, and tying the table to one."""

from playnine.records.game import address_from
from playnine.refusals import Refusal, Refused

from . import filing
from .action_form import ActionForm
from .model import Phase, Room
from .names import tidy_name
from .paperwork import Filing, Founder, Hand, Tie

MAX_NAME_LENGTH = 40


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


def keep(room: Room, form: ActionForm) -> Room:
    room = filing.with_older_game(room)
    if not can_be_kept(room):
        raise Refused(Refusal.ALREADY_KEPT if room.paperwork.can_count else Refusal.NOTHING_TO_KEEP)
    house, link = address_from(form.seed, "house"), address_from(form.seed, "link")
    founder = Founder(form.device, digest_of(rescue_secret(form.rescue_key, house)))
    return tie(room, Tie(house, link, tidy_clubhouse_name(form.text("clubhouse_name")), founder), form.device)


def tie(room: Room, to: Tie | None, device: str) -> Room:
    """The host's browser has the link. A finished game on show counts too, on the host's word."""
    papers, unfiled = room.paperwork, room.paperwork.unfiled
    if papers.tie and papers.tie.founder:
        # Its game would be left with no clubhouse to go to.
        raise Refused(Refusal.TOO_BUSY)
    if to and papers.last_game and can_be_kept(room):
        card = room.game or room.tally
        phones = filing.phones_of(room, card.rows if card else ())
        hands = dict.fromkeys(phones, Hand(1))
        # A founder vouches for the game. An older clubhouse asks whether one of its own was really there.
        hands = hands | {device: Hand(1, 1)} if to.founder else papers.hands
        unfiled = (*unfiled, Filing(papers.last_game, None, to.link, hands, phones))
    return filing.with_paperwork(room, tie=to, unfiled=unfiled)
