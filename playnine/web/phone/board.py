"""A phone's live screen, put together from its parts."""

from playnine.i18n import Joined, Name, Words, _, ngettext
from playnine.room.model import Phase
from playnine.web.screens import slots
from playnine.web.screens.board import Board, Visit, alert_of, is_leader, poll_of
from playnine.web.screens.cards import Avatar, classes
from playnine.web.screens.parts import Part
from playnine.web.screens.slots import screens_of
from playnine.web.screens.table import Table
from playnine.web.words.game import length

from .controls import those_there
from .far_side import FEW_RIVALS, far_side_of
from .grids import rivals_of
from .lobby import lobby_of, pickers_of
from .menu import Menu, menu_of
from .notices import notices_of
from .play import play_of
from .result import count_of, onward_of, result_of
from .tips import GoalLesson, first_count_of, goal_of
from .viewpoint import Viewpoint, viewpoint_of


class Bar(Part):
    template = "phone/bar.html"
    avatar: Avatar | None
    is_leader: bool
    name: Words
    progress: Words
    rules: str
    # The winner keeps the crown, but is no longer said to be leading.
    is_over: bool = False


class PhoneBoard(Board):
    template = "phone/board.html"
    classes: str
    has_move: bool
    bar: Bar
    goal: GoalLesson | None
    # In the order in which they are read out.
    parts: tuple[Part, ...]
    # Under the first screen.
    beneath: tuple[Part, ...]
    menu: Menu
    lap: int = 0


def phone_board(visit: Visit) -> Board:
    return board_of(viewpoint_of(visit))


def board_of(phone: Viewpoint, *, opens_menu: bool = False) -> Board:
    if own := screens_of(phone.visit.room).phone_board(phone, opens_menu=opens_menu):
        return own
    table, has_move = phone.table, bool(phone.moves)
    is_in_play = table.is_in_play
    parts, below = _during_hole(phone) if is_in_play else (_between_holes(phone), None)
    return PhoneBoard(
        phase=table.phase,
        hole=table.hole,
        title=_("Your turn! · Play Nine") if has_move else _("Play Nine"),
        poll=poll_of(phone.visit, phone.token, phone.mover),
        alert=alert_of(phone.visit.refused),
        classes=classes(
            "mine" if has_move else "calm",
            phone.options.three_rows and "tall",
            is_in_play and "in-play",
            below is not None and "dealt-in",
            len(phone.others) > FEW_RIVALS and "crowded",
        ),
        has_move=has_move,
        lap=table.lap,
        bar=bar_of(phone),
        goal=goal_of(phone),
        parts=parts,
        beneath=those_there(*slots.FOOT(phone), below),
        menu=menu_of(phone, is_open=True) if opens_menu else phone.between_moves(menu_of),
    )


def _lobby(phone: Viewpoint) -> tuple[Part, ...]:
    welcome, lobby = lobby_of(phone)
    rest = *slots.BELOW_WELCOME(phone), lobby
    # The host needs Start first. Everybody else has nothing to do but choose.
    return (welcome, *rest, *pickers_of(phone)) if phone.is_host else (welcome, *pickers_of(phone), *rest)


def _during_hole(phone: Viewpoint) -> tuple[tuple[Part, ...], Part | None]:
    across, below = far_side_of(phone)
    # Above a turn, a notice would move the cards under a finger and push the last of them off the screen.
    return (*(() if phone.moves else notices_of(phone)), play_of(phone), across, dock_of(phone)), below


def _between_holes(phone: Viewpoint) -> tuple[Part, ...]:
    if phone.table.phase is Phase.LOBBY:
        return *notices_of(phone), *_lobby(phone), dock_of(phone)
    verdict, result = result_of(phone)
    screens = screens_of(phone.visit.room)
    onward = (slots.ONWARD(phone) or (onward_of(phone),)) if screens.goes_on(phone.table) else ()
    return those_there(
        count_of(phone),
        *notices_of(phone),
        verdict,
        *slots.BELOW_VERDICT(phone),
        first_count_of(phone),
        *screens.after_hole(phone),
        result,
        rivals_of(phone),
        dock_of(phone, *onward),
    )


def bar_of(phone: Viewpoint) -> Bar:
    you, whom = phone.you, phone.you or phone.watching
    progress = [_hole(phone.table)]
    if label := screens_of(phone.visit.room).label(phone.visit.room):
        # There is no room for the total too.
        progress.insert(0, label)
    elif you and phone.table.phase is not Phase.LOBBY and not you.waiting:
        # Translators: short for points, where there is little room.
        points = ngettext("{n} pt", "{n} pts", you.points)
        progress.append(points if phone.options.match_points else _("Total {strokes}", strokes=you.total))
    return Bar(
        Avatar(you.colour, phone.table.moods(counted=False).get(you.id)) if you else None,
        you is not None and is_leader(you, phone.table),
        Name(whom.name) if whom else _("Play Nine"),
        Joined(tuple(progress), " · "),
        phone.address_of("rules"),
        is_over=phone.table.phase is Phase.FINISHED,
    )


def _hole(table: Table) -> Words:
    if table.phase is Phase.LOBBY:
        return length(table.options.holes)
    if table.has_podium:
        return _("Game over")
    if table.is_extra_hole:
        return _("Extra hole")
    return _("Hole {hole} of {holes}", hole=table.hole, holes=table.options.holes)


class Dock(Part):
    template = "phone/dock.html"
    parts: tuple[Part, ...]


def dock_of(phone: Viewpoint, *first: Part) -> Dock:
    """`first` is the button that goes on, between holes."""
    return Dock((*first, *slots.DOCK(phone)))
