"""The host's choices for a game. A refused form keeps what was ticked."""

from collections.abc import Collection

from playnine.common.frozen import Frozen
from playnine.i18n import Message, _, ngettext, pgettext
from playnine.room.duration import minutes
from playnine.room.forms.action_form import is_on
from playnine.room.forms.settings import TIMER_CHOICES
from playnine.room.model import Speed
from playnine.rules import HOUSE_RULES
from playnine.rules.options import MAX_HOLES
from playnine.web.howto.examples import USUAL_LENGTHS
from playnine.web.screens.cards import classes
from playnine.web.screens.parts import Part, Piece
from playnine.web.words.game import ALL_AT_ONCE, RULE_LINES, RULE_NAMES, about_minutes, length

from .controls import Checkbox, Form, Key
from .viewpoint import Viewpoint

_LENGTHS = range(1, MAX_HOLES + 1)
_SPEEDS = {
    Speed.RELAXED: pgettext("a speed", "Relaxed"),
    Speed.QUICK: pgettext("a speed", "Quick"),
    Speed.INSTANT: pgettext("a speed", "Instant"),
}
_LEVELS = (("rookie", _("Rookie: gentle")), ("club", _("Club: a fair match")), ("pro", _("Pro: very strong")))


class TableSettings(Piece):
    """The fields that can also be changed during a game."""

    template = "phone/lobby/table_settings.html"
    speeds: tuple[Key, ...]
    timers: tuple[Key, ...]
    no_hints: Checkbox


class AddComputer(Piece):
    template = "phone/lobby/add_computer.html"
    levels: tuple[tuple[str, Message], ...]
    chosen: str
    look: str


class Order(Frozen):
    """One order of play, as a key with its time."""

    value: str
    is_on: bool
    words: Message
    # None where people take their time.
    minutes: int | None
    time: Message | None


class Setup(Part):
    template = "phone/lobby/setup.html"
    form: Form
    usual_lengths: tuple[Key, ...]
    orders: tuple[Order, ...]
    can_start: bool
    start: Message
    is_open: bool
    changes: Message | None
    rules: tuple[Checkbox, ...]
    other_lengths: tuple[Key, ...]
    settings: TableSettings
    add_computer: AddComputer | None


def setup_of(phone: Viewpoint) -> Setup:
    table, options = phone.table, phone.options
    holes, seconds, no_hints = options.holes, table.timer.seconds, not table.hints
    ticked: Collection[str] = options.house_rules
    is_ready_golf = options.ready_golf
    changes = len(ticked) + (holes not in USUAL_LENGTHS) + (seconds > 0) + no_hints
    speed: str = phone.visit.room.speed
    if is_again := phone.was_refused("start", "options", "add_bot"):
        ticked = typed = phone.visit.typed
        holes = _chosen(typed.get("holes"), _LENGTHS, otherwise=holes)
        seconds = _chosen(typed.get("timer"), TIMER_CHOICES, otherwise=seconds)
        no_hints, is_ready_golf = "no_hints" in typed, is_on(typed.get("ready_golf", ""))
        speed = next((each for each in Speed if each == typed.get("speed")), speed)
    can_start = phone.may("start")
    start = ngettext("Start with {n} player", "Start with {n} players", len(table.seats))
    return Setup(
        Form("setup", phone.visit.here),
        usual_lengths=tuple(
            Key("holes", each, each == holes, length(each)) for each in sorted(USUAL_LENGTHS, reverse=True)
        ),
        orders=tuple(_order(phone, each, is_chosen=each == is_ready_golf) for each in (False, True)),
        can_start=can_start,
        start=start if can_start else _("Start needs two players"),
        is_open=is_again,
        changes=rules_on(changes),
        rules=tuple(
            Checkbox(rule, rule in ticked, RULE_NAMES[rule], RULE_LINES[rule]) for rule in HOUSE_RULES
        ),
        other_lengths=tuple(
            Key("holes", each, each == holes, each) for each in _LENGTHS if each not in USUAL_LENGTHS
        ),
        add_computer=add_computer_of(phone),
        settings=table_settings(seconds, no_hints, speed, phone),
    )


def table_settings(seconds: int, no_hints: bool, speed: str, phone: Viewpoint) -> TableSettings:
    off = pgettext("the timer", "Off")
    hints = Checkbox("no_hints", no_hints, _("No hints"), _("Nobody can ask the caddie for a move."))
    if not phone.visit.room.mode.is_live:
        return TableSettings((), (), hints)
    return TableSettings(
        tuple(Key("speed", each.value, each == speed, words) for each, words in _SPEEDS.items()),
        tuple(Key("timer", each, each == seconds, each or off) for each in TIMER_CHOICES),
        hints,
    )


def _order(phone: Viewpoint, ready_golf: bool, *, is_chosen: bool) -> Order:
    room = phone.visit.room
    takes = minutes(room, ready_golf=ready_golf) if room.mode.is_live else None
    return Order(
        # Not empty, which some HTML libraries submit as "on".
        "on" if ready_golf else "off",
        is_chosen,
        ALL_AT_ONCE if ready_golf else pgettext("an order of play", "In turn"),
        takes,
        about_minutes(takes) if takes else None,
    )


def rules_on(count: int) -> Message | None:
    # Translators: how many house rules are switched on.
    return ngettext("{n} on", "{n} on", count) if count else None


def _chosen(typed: str | None, choices: Collection[int], otherwise: int) -> int:
    return next((each for each in choices if str(each) == typed), otherwise)


def add_computer_of(phone: Viewpoint) -> AddComputer | None:
    if not phone.may("add_bot"):
        return None
    return AddComputer(_LEVELS, "club", classes("button", not phone.may("start") and "button-gold"))
