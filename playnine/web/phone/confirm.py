"""Whatever cannot be undone asks first."""

from collections.abc import Callable
from typing import NamedTuple

from playnine.i18n import Joined, Message, Name, Words, _
from playnine.room import play
from playnine.room.forms.action_form import ActionForm
from playnine.room.model import Phase
from playnine.web.screens.slots import screens_of
from playnine.web.screens.table import Onlooker, Seat, Table

from .controls import Form
from .page import PlainPage
from .viewpoint import Viewpoint

_TOO_FEW = _("Too few players would be left, so the game ends at once.")


class Question(NamedTuple):
    heading: Message
    consequence: Words
    yes: Message
    look: str = "button-flag"


class Confirmation(PlainPage):
    template = "phone/confirm.html"
    form: Form
    action: str
    question: Question
    ends_game: bool
    is_large: bool


def confirmation_of(phone: Viewpoint, asked: ActionForm, *, is_large: bool = False) -> Confirmation | None:
    """None if the person whom it was about has gone meanwhile."""
    table, here = phone.table, phone.visit.here
    whom: Seat | Onlooker | None
    if asked.target is None:
        whom = next((seat for seat in phone.seats if seat.id == asked.token.player), None)
        whom = whom or next(iter(phone.seats), None)
    else:
        present: tuple[Seat | Onlooker, ...] = (*table.seats, *table.watchers)
        whom = next((each for each in present if each.id == asked.target), None)
    if whom is None:
        return None
    form = Form("confirm", here, asked.target, is_answered_in_place=False)
    ends_game = asked.action in _LAST_WORDS and play.ends_without(phone.visit.room, whom.id)
    own = screens_of(phone.visit.room).question(phone, asked.action, whom.name)
    question = own or (_LAST_WORDS if ends_game else QUESTIONS)[asked.action](table, whom)
    return Confirmation(here, phone.address_of("rules"), form, asked.action, question, ends_game, is_large)


def _end(table: Table, whom: Seat | Onlooker) -> Question:
    return Question(_("End the game now?"), Joined(_how_it_ends(table)), _("Yes, end the game"))


def _hand_over(table: Table, whom: Seat | Onlooker) -> Question:
    return Question(
        _("Make {name} the host?", name=Name(whom.name)),
        # Translators: "they" is that one player.
        _("They will deal and run the table. Only they can hand it back."),
        _("Yes, hand over"),
        "button-gold",
    )


def _remove(table: Table, whom: Seat | Onlooker) -> Question:
    seat = whom if isinstance(whom, Seat) else None
    if seat and _is_under_way(table):
        # Translators: in this and the next two, "they" is the one player who would be removed.
        lines = [_("They lose their seat, and their scores stay on the card, marked as left.")]
    else:
        lines = [_("They leave the table.")]
    if not table.locked and not (seat and seat.level):
        lines.append(_("They can join again unless you lock it."))
    return Question(_("Remove {name}?", name=Name(whom.name)), Joined(tuple(lines)), _("Yes, remove them"))


def _leave(table: Table, whom: Seat | Onlooker) -> Question:
    if _is_under_way(table):
        line = _(
            "<b>{name}</b> gives up this seat. If you return, each hole that you missed counts as the "
            "table’s worst. For a break, choose Step away in the menu: the caddie plays until you are back."
        )
    else:
        line = _("<b>{name}</b> gives up this seat.")
    return Question(_("Leave the table?"), line.filled(name=Name(whom.name)), _("Yes, leave"))


def _remove_and_end(table: Table, whom: Seat | Onlooker) -> Question:
    return Question(
        _("Remove {name} and end the game?", name=Name(whom.name)),
        Joined((_TOO_FEW, *_how_it_ends(table))),
        _("Yes, remove them and end the game"),
    )


def _leave_and_end(table: Table, whom: Seat | Onlooker) -> Question:
    has_company = any(seat.id != whom.id and not seat.level for seat in table.seats)
    lines = (
        _TOO_FEW if has_company else _("Computer players do not play on alone, so the game ends at once."),
        *_how_it_ends(table),
        _("For a break, choose Step away in the menu: the caddie plays until you are back."),
    )
    return Question(_("Leave and end the game?"), Joined(lines), _("Yes, leave and end the game"))


def _how_it_ends(table: Table) -> tuple[Message, ...]:
    decided = (_("The holes already scored decide the winner."),) if table.scorecard.played else ()
    return decided if table.phase is Phase.SCORED else (*decided, _("This hole will not count."))


def _is_under_way(table: Table) -> bool:
    return table.phase not in (Phase.LOBBY, Phase.FINISHED)


# One for each action that room/forms/actions.py says may ask first.
QUESTIONS: dict[str, Callable[[Table, Seat | Onlooker], Question]] = {
    "end": _end,
    "hand_over": _hand_over,
    "remove": _remove,
    "leave": _leave,
}
# In their place, when the player's going would end the game.
_LAST_WORDS = {"remove": _remove_and_end, "leave": _leave_and_end}
