"""What a table's phones and TVs say of its clubhouse, and what they ask a screen that has the link."""

from collections.abc import Sequence

from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.games.at_table import last_game_of
from playnine.i18n import Message, Name, Ordinal, Words, _, ngettext
from playnine.room.model import Phase, Room
from playnine.web.pages import common
from playnine.web.phone.controls import Form, MenuLink
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.board import Alert, Visit, alert_of
from playnine.web.screens.parts import Page, Part

from . import choosing
from .model import FILING, RACERS_SHOWN, ChosenClub, LadderPlace, Racer, chosen_club, club_at


class ClubQuestion(Part):
    template = "features/clubhouse/at_table.html"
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
    room, chosen, address = visit.room, chosen_club(visit.room), f"{visit.here}/clubhouse/answer"
    if not (chosen and has_link(visit) and room.phase in (Phase.LOBBY, Phase.FINISHED)):
        return ()
    name = Name(chosen.name)
    if choosing.can_be_kept(room) and not (chosen.is_full or room.mode.why_no_guests()):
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
            _("Give <b>{guest}</b> the clubhouse’s link, to see and add scores?", guest=names[guest.player]),
            ("give_link", _("Yes, give it")),
            ("withhold_link", _("No")),
        )
        for guest in choosing.guests_of(room)
    )


def tv_question(visit: Visit) -> ClubQuestion | None:
    return next(iter(questions_for(visit, "claim row club-question")), None)


def has_link(visit: Visit) -> bool:
    chosen = chosen_club(visit.room)
    return chosen is not None and visit.device in chosen.holders and not visit.room.is_seen_by_link


def standings_for(visit: Visit) -> dict[int, Message]:
    """Or anybody with the code could read the ladder, by sitting down under one name after another."""
    chosen = chosen_club(visit.room)
    rungs = chosen.rungs if chosen else ()
    return {rung.player: _standing(rung) for rung in rungs if rung.is_own or has_link(visit)}


class YearsRace(Part):
    template = "features/clubhouse/race.html"
    heading: Message
    racers: tuple[tuple[Name, Message], ...]


def race_for(visit: Visit) -> YearsRace | None:
    """It has the same care as the standings."""
    chosen = chosen_club(visit.room)
    shown = [each for each in chosen.race if each.is_own or has_link(visit)] if chosen else []
    if not (chosen and shown):
        return None
    racers = tuple((Name(each.name), _standing(each)) for each in shown[:RACERS_SHOWN])
    return YearsRace(_("The race for {year}", year=chosen.year), racers)


def _standing(rung: LadderPlace | Racer) -> Message:
    # Translators: above a character: their place on the group's ladder, such as "2nd", and the games won.
    return ngettext("{place} · {n} win", "{place} · {n} wins", rung.wins, place=Ordinal(rung.place))


def names_for(visit: Visit) -> tuple[str, ...] | None:
    chosen = chosen_club(visit.room)
    return chosen.names if chosen and has_link(visit) else None


def will_count(room: Room) -> bool:
    """Whether the next game would, as far as can be told before it starts."""
    chosen, seated = chosen_club(room), [player.device for player in room.people]
    if chosen is None or chosen.is_full or not chosen.holders:
        return False
    return is_held_by_a_player(room) or choosing.is_same_company(room, seated)


def is_held_by_a_player(room: Room) -> bool:
    chosen = chosen_club(room)
    return chosen is not None and any(player.device in chosen.holders for player in room.people)


def name_in_lobby(visit: Visit) -> Name | Message | None:
    room = visit.room
    if (chosen := chosen_club(room)) is None:
        return None
    return (
        Name(chosen.name)
        if room.is_seen_by_link or will_count(room)
        else _("Not counting in {name}", name=Name(chosen.name))
    )


class Keeping(Part):
    template = "features/clubhouse/keeping.html"
    # Addresses. The clubhouse's is only for a browser that has been given it.
    game: str | None
    luck: str | None
    clubhouse: str | None
    name: Name | None
    line: Message | None
    is_counted: bool
    questions: tuple[ClubQuestion, ...]
    # For whoever may choose the clubhouse of a game that counts nowhere.
    keep: Form | None
    typed_name: str
    is_open: bool
    choosing: str


def keeping_of(phone: Viewpoint) -> Keeping | None:
    visit, is_over = phone.visit, phone.table.phase is Phase.FINISHED
    club, chosen = club_at(visit.room), chosen_club(visit.room)
    number, path = last_game_of(visit.room) or (0, "")
    game = visit.root + path if is_over and number == visit.room.game_number else None
    if not (game or chosen):
        return None
    has_link = chosen is not None and bool(phone.seats) and visit.device in chosen.holders
    return Keeping(
        game,
        f"{game}/luck" if game and _has_moves_to_judge(phone) else None,
        f"{visit.root}/clubhouse/{chosen.link}" if chosen and has_link else None,
        Name(chosen.name) if chosen else None,
        _line(phone, chosen, is_over) if chosen and not FILING.waiting(visit.room) else None,
        is_over and club.is_counted,
        questions_for(visit, "notice club-question"),
        Form("keep", visit.here) if phone.may("keep") else None,
        visit.typed.get("clubhouse_name", ""),
        phone.was_refused("keep"),
        f"{visit.here}/clubhouse",
    )


def choosing_link(phone: Viewpoint) -> MenuLink | None:
    """For the menu. A host who may not choose is told why on the page."""
    room = phone.visit.room
    is_offered = not room.mode.why_no_guests() and (
        phone.is_host or not choosing.why_not_choose(room, phone.visit.device)
    )
    words = _("Clubhouse <small>Choose where this table’s games count.</small>")
    return MenuLink(f"{phone.visit.here}/clubhouse", words) if is_offered else None


def _has_moves_to_judge(phone: Viewpoint) -> bool:
    """A daily course's stay shut for a while."""
    room = phone.visit.room
    return phone.table.scorecard.played > 0 and not (room.tally or room.mode.cards_shut_until(room))


def _line(phone: Viewpoint, chosen: ChosenClub, is_over: bool) -> Message | None:
    club = club_at(phone.visit.room)
    if is_over and club.is_counted:
        # It may count in one that was chosen before.
        return _("This game’s scores are kept.")
    if chosen.is_full:
        line = _("{name} is full, so no more games count there.")
    elif is_over:
        line = _("This game does not count in {name}.")
    elif phone.visit.room.is_seen_by_link:
        return None
    elif is_held_by_a_player(phone.visit.room):
        line = _("Games at this table count in {name}.")
    elif will_count(phone.visit.room):
        line = _("Games at this table count in {name} while the screen that has its link shows them.")
    else:
        line = _("A game here counts in {name} only if somebody plays on a phone that has opened its link.")
    return line.filled(name=Name(chosen.name, whole=True))


class ChoosingPage(Page):
    template = "features/clubhouse/choosing.html"
    alert: Alert | None
    path: str
    way_back: common.Link
    state: Message
    # The link and the name of each clubhouse that could be chosen.
    choices: tuple[tuple[str, Name], ...]
    has_one: bool
    advice: Message | None
    title: Words = common.tab_title(_("Count these games"))


def choosing_page(room: Room, houses: Sequence[Clubhouse], refused: Refused | None) -> ChoosingPage:
    chosen, here = chosen_club(room), f"/play/{room.code}"
    none = _(
        "This phone has no clubhouse. Open a clubhouse’s link on it, or finish a game and tap “Keep these "
        "scores”."
    )
    return ChoosingPage(
        alert_of(refused),
        f"{here}/clubhouse",
        common.Link(_("Back to the table"), here),
        _("Games at this table count in {name}.", name=Name(chosen.name, whole=True))
        if chosen
        else _("Games at this table count in no clubhouse."),
        tuple((each.link, Name(each.name)) for each in houses if not (chosen and chosen.link == each.link)),
        has_one=chosen is not None,
        advice=None if houses else none,
    )
