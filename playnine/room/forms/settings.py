"""The host's choices, from the fields of a form. An empty length, timer or speed leaves it as it is."""

from dataclasses import replace

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import News, Notice, Phase, Room, Speed, Timer
from playnine.room.people import seating
from playnine.rules import HOUSE_RULES, Options
from playnine.rules.options import MAX_HOLES

from .action_form import ActionForm

TIMER_CHOICES = (0, 15, 30, 60, 120)
# Those that can change during a game, and all of the lobby's.
TABLE_FIELDS = ("timer", "speed", "no_hints", "ready_golf")
LOBBY_FIELDS = ("holes", *HOUSE_RULES, *TABLE_FIELDS)


def holes_in(form: ActionForm) -> int | None:
    return form.number("holes", Refusal.BAD_HOLES, range(1, MAX_HOLES + 1))


def set_up_game(room: Room, form: ActionForm, now: float) -> Room:
    rules = {rule: form.is_on(rule) for rule in HOUSE_RULES}
    options = Options(holes_in(form) or room.options.holes, **rules)
    return set_up_table(seating.set_options(room, options), form, now)


def set_up_table(room: Room, form: ActionForm, now: float) -> Room:
    seconds, speed = form.number("timer", Refusal.BAD_TIMER, TIMER_CHOICES), form.text("speed") or room.speed
    if speed not in tuple(Speed):
        raise Refused(Refusal.BAD_SPEED)
    if seconds and not room.mode.is_live:
        raise Refused(Refusal.UNHURRIED)
    if seconds is not None and seconds != room.timer.seconds:
        was_paused = room.timer.paused_at is not None
        room = replace(room, timer=Timer(seconds, now, now if was_paused and seconds else None))
        if was_paused and not seconds:
            room = room.telling(News(Notice.TIMER_OFF))
    # A game has options of its own, so during one this is for the next.
    room = with_ready_golf(room, form.is_on("ready_golf"))
    # A checkbox that is off is not sent, so this one is worded to be off by default.
    return replace(room, speed=Speed(speed), hints=not form.is_on("no_hints"))


def with_ready_golf(room: Room, is_on: bool = True) -> Room:
    return replace(room, options=replace(room.options, ready_golf=is_on))


def with_unsaved_choices(room: Room, form: ActionForm, now: float) -> Room:
    """The lobby's form brings the host's choices, which a page with no script has not saved yet."""
    return set_up_game(room, form, now) if holes_in(form) and room.phase is Phase.LOBBY else room
