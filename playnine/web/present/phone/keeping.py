"""Where a table's games are kept: the finished game's own page, and the clubhouse."""

from playnine.i18n import Message, Name, _
from playnine.room import club
from playnine.room.model import Phase
from playnine.room.paperwork import Tie
from playnine.web.present.clubhouse import at_table
from playnine.web.present.parts import Part

from .controls import Form, Link
from .viewpoint import Viewpoint


class Keeping(Part):
    template = "phone/keeping.html"
    # Addresses. The clubhouse's is only for a browser that has been given it.
    game: str | None
    luck: str | None
    clubhouse: str | None
    name: Name | None
    line: Message | None
    is_counted: bool
    questions: tuple[at_table.ClubQuestion, ...]
    # For whoever may choose the clubhouse of a game that counts nowhere.
    keep: Form | None
    typed_name: str
    is_open: bool
    tie: str


def keeping_of(phone: Viewpoint) -> Keeping | None:
    visit, is_over = phone.visit, phone.table.phase is Phase.FINISHED
    papers, tie = visit.room.paperwork, visit.room.paperwork.tie
    game = game_address(phone)
    if not (game or tie):
        return None
    has_link = tie is not None and bool(phone.seats) and visit.device in tie.holders
    return Keeping(
        game,
        f"{game}/luck" if game and _has_moves_to_judge(phone) else None,
        f"{visit.root}/clubhouse/{tie.link}" if tie and has_link else None,
        Name(tie.name) if tie else None,
        _line(phone, tie, is_over) if tie and not papers.unfiled else None,
        is_over and papers.is_counted,
        at_table.questions_for(visit, "notice club-question"),
        Form("keep", visit.here) if phone.may("keep") else None,
        visit.typed.get("clubhouse_name", ""),
        phone.was_refused("keep"),
        f"{visit.here}/clubhouse",
    )


def tie_link(phone: Viewpoint) -> Link | None:
    """For the menu. A host who may not choose is told why on the page."""
    room = phone.visit.room
    is_offered = not room.mode.why_no_guests() and (
        phone.is_host or not club.why_not_choose(room, phone.visit.device)
    )
    words = _("Clubhouse <small>Choose where this table’s games count.</small>")
    return Link(f"{phone.visit.here}/clubhouse", words) if is_offered else None


def game_address(phone: Viewpoint) -> str | None:
    """Of the finished game on show."""
    room = phone.visit.room
    is_on_show = room.phase is Phase.FINISHED and room.paperwork.last_number == room.game_number
    game = room.paperwork.filed_game if is_on_show else None
    return f"{phone.visit.root}/game/{game}" if game else None


def _has_moves_to_judge(phone: Viewpoint) -> bool:
    """A daily course's stay shut for a while."""
    room = phone.visit.room
    return phone.table.scorecard.played > 0 and not (room.tally or room.mode.cards_shut_until(room))


def _line(phone: Viewpoint, tie: Tie, is_over: bool) -> Message:
    papers = phone.visit.room.paperwork
    if is_over and papers.is_counted:
        # It may count in one that the table was tied to before.
        return _("This game’s scores are kept.")
    if tie.is_full:
        line = _("{name} is full, so no more games count there.")
    elif is_over:
        line = _("This game does not count in {name}.")
    elif at_table.is_held_by_a_player(phone.visit.room):
        line = _("Games at this table count in {name}.")
    elif at_table.will_count(phone.visit.room):
        line = _("Games at this table count in {name} while the screen that has its link shows them.")
    else:
        line = _("A game here counts in {name} only if somebody plays on a phone that has opened its link.")
    return line.filled(name=Name(tie.name, whole=True))
