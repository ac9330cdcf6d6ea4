"""A phone's live screen, put together from its parts."""

from playnine.i18n import _
from playnine.room.model import Phase
from playnine.web.present import slots
from playnine.web.present.board import Board, Visit, alert_of, poll_of
from playnine.web.present.cards import classes
from playnine.web.present.parts import Part
from playnine.web.present.slots import screens_of

from .across import across_of
from .bar import Bar, bar_of
from .characters import pickers_of
from .controls import those_there
from .count import count_of
from .dock import dock_of
from .goal import Goal, goal_of
from .grids import rivals_of
from .lobby import lobby_of
from .menu import Menu, menu_of
from .notices import notices_of
from .play import play_of
from .rescue_link import rescue_notice
from .result import onward_of, result_of
from .standings import standings_of
from .tips import first_count_of
from .viewpoint import Viewpoint, viewpoint_of

IN_PLAY = (Phase.OPENING, Phase.PLAYING)
# As many as fit side by side.
FEW_RIVALS = 4


class PhoneBoard(Board):
    template = "phone/board.html"
    classes: str
    has_move: bool
    bar: Bar
    goal: Goal | None
    # In the order in which they are read out.
    parts: tuple[Part, ...]
    rescue: tuple[Part, ...]
    menu: Menu


def phone_board(visit: Visit) -> Board:
    phone = viewpoint_of(visit)
    return screens_of(visit.room).phone_board(phone) or board_of(phone)


def board_of(phone: Viewpoint, *, opens_menu: bool = False) -> PhoneBoard:
    table, has_move = phone.table, bool(phone.moves)
    return PhoneBoard(
        phase=table.phase,
        hole=table.hole,
        title=_("Your turn! · Play Nine") if has_move else _("Play Nine"),
        poll=poll_of(phone.visit, phone.token),
        alert=alert_of(phone.visit.refused),
        classes=classes(
            "mine" if has_move else "calm",
            phone.options.three_rows and "tall",
            table.phase in IN_PLAY and "in-play",
            len(phone.others) > FEW_RIVALS and "crowded",
        ),
        has_move=has_move,
        bar=bar_of(phone),
        goal=goal_of(phone),
        parts=_parts(phone),
        rescue=rescue_notice(phone),
        menu=_menu(phone, is_open=True) if opens_menu else phone.between_moves(_menu),
    )


def _menu(phone: Viewpoint, *, is_open: bool = False) -> Menu:
    return menu_of(phone, standings_of(phone) if phone.table.phase in IN_PLAY else None, is_open)


def _lobby(phone: Viewpoint) -> tuple[Part, ...]:
    welcome, *rest = lobby_of(phone)
    # The host needs Start first. Everybody else has nothing to do but choose.
    return (welcome, *rest, *pickers_of(phone)) if phone.is_host else (welcome, *pickers_of(phone), *rest)


def _parts(phone: Viewpoint) -> tuple[Part, ...]:
    if phone.table.phase is Phase.LOBBY:
        return *notices_of(phone), *_lobby(phone), dock_of(phone)
    if phone.table.phase not in IN_PLAY:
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
    # Above a turn, a notice would move the cards under a finger and push the last of them off the screen.
    return *(() if phone.moves else notices_of(phone)), play_of(phone), across_of(phone), dock_of(phone)
