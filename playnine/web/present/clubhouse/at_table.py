"""What a table's phones and TVs say of its clubhouse, and what they ask a screen that has the link."""

from playnine.i18n import Message, Name, _
from playnine.room import club, filing
from playnine.room.model import Phase, Room
from playnine.room.paperwork import Rung
from playnine.web.present.board import Visit
from playnine.web.present.parts import Part


class ClubQuestion(Part):
    template = "clubhouse/at_table.html"
    id: str
    look: str
    address: str
    # The guest's id, or the game's number.
    target: int
    words: Message
    # Each button's action and label.
    yes: tuple[str, Message]
    no: tuple[str, Message] | None = None


def questions_for(visit: Visit, look: str) -> tuple[ClubQuestion, ...]:
    room, tie, address = visit.room, visit.room.paperwork.tie, f"{visit.here}/clubhouse/answer"
    if not (tie and has_link(visit) and room.phase in (Phase.LOBBY, Phase.FINISHED)):
        return ()
    name = Name(tie.name)
    if club.can_be_kept(room) and not (tie.is_full or room.mode.why_no_guests()):
        words = _("Should this game count in {name}?", name=name)
        yes = "count_game", _("Yes, count it")
        return (ClubQuestion("count-game", look, address, room.game_number, words, yes),)
    names = {player.id: Name(player.name) for player in room.players}
    return tuple(
        ClubQuestion(
            f"guest-{guest.player}",
            look,
            address,
            guest.player,
            _("Give <b>{guest}</b> the link to {name}?", guest=names[guest.player], name=name),
            ("give_link", _("Yes, give it")),
            ("withhold_link", _("No")),
        )
        for guest in club.guests_of(room)
    )


def has_link(visit: Visit) -> bool:
    tie = visit.room.paperwork.tie
    return tie is not None and visit.device in tie.holders and not visit.room.is_seen_by_link


def rungs_for(visit: Visit) -> tuple[Rung, ...]:
    """Or anybody with the code could read the ladder, by sitting down under one name after another."""
    tie = visit.room.paperwork.tie
    return tuple(rung for rung in tie.rungs if rung.is_own or has_link(visit)) if tie else ()


def will_count(room: Room) -> bool:
    """Whether the next game would, as far as can be told before it starts."""
    tie, seated = room.paperwork.tie, [player.device for player in room.people]
    if tie is None or tie.is_full or not tie.holders:
        return False
    return is_held_by_a_player(room) or filing.is_same_company(room, seated)


def is_held_by_a_player(room: Room) -> bool:
    tie = room.paperwork.tie
    return tie is not None and any(player.device in tie.holders for player in room.people)


def name_in_lobby(room: Room) -> Name | Message | None:
    if (tie := room.paperwork.tie) is None:
        return None
    return Name(tie.name) if will_count(room) else _("Not counting in {name}", name=Name(tie.name))
