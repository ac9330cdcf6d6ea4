"""The host's sections of the menu. A line is left out unless room/forms/actions.py offers its action."""

from playnine.i18n import Joined, Name, Verbatim, _, ngettext, pgettext
from playnine.i18n.catalogues import on_offer
from playnine.room.forms.accept import action_of
from playnine.room.model import Phase
from playnine.web.screens import slots
from playnine.web.screens.cards import Avatar
from playnine.web.screens.languages import Choice, choices_of
from playnine.web.screens.parts import Piece
from playnine.web.screens.table import Seat
from playnine.web.words.game import RULE_NAMES

from .controls import (
    GRAVE,
    Checkbox,
    Fold,
    Form,
    Section,
    button,
    rename_field,
    those_there,
    was_rename_refused,
)
from .lobby import presence
from .setup import TableSettings, table_settings
from .viewpoint import Viewpoint

# With more, a button for each would bury the rest of the menu.
LISTED_WATCHERS = 6


class SettingsForm(Piece):
    template = "phone/menu/settings_form.html"
    form: Form
    fields: TableSettings
    # For the next game, where there can be one.
    ready_golf: Checkbox | None


def urgent_tools(phone: Viewpoint) -> tuple[Piece, ...]:
    """For whatever may be holding the game up."""
    cover = _("Let the caddie play for {name}")
    return those_there(
        button(phone, "pause", _("Pause the timer")),
        button(phone, "resume", _("Resume the timer")),
        *(
            button(phone, "cover", cover.filled(name=Name(seat.name)), seat.id, place="urgent")
            for seat in phone.others
            if seat.away or seat.idle
        ),
    )


def host_sections(phone: Viewpoint) -> tuple[Section, ...]:
    if not phone.is_host:
        return ()
    audience = Section(
        "host-audience", _("Audience"), () if phone.is_alone else audience_tools(phone), is_folded=True
    )
    return tuple(each for each in (_players(phone), _table(phone), audience) if each.items)


def guest_tools(phone: Viewpoint) -> tuple[Piece, ...]:
    return those_there(
        button(phone, "lock", _("Lock the table <small>Keeps anybody new out.</small>")),
        button(phone, "unlock", _("Unlock the table <small>Nobody new can join now.</small>")),
        button(phone, "hide_code", _("Hide the code <small>For streaming the TV.</small>")),
        button(phone, "show_code", _("Show the code <small>Only you can see it now.</small>")),
        tv_language(phone),
    )


def _table(phone: Viewpoint) -> Section:
    items = those_there(
        _timer_and_hints(phone),
        *slots.HOST_TABLE(phone),
        *(() if phone.is_alone else guest_tools(phone)),
        button(phone, "end", _("End the game now"), look=GRAVE),
    )
    return Section(
        "host-table",
        _("This table"),
        items,
        is_folded=True,
        is_open=phone.was_refused("settings"),
        note=pgettext("a table", "Locked") if phone.table.locked else None,
    )


def _players(phone: Viewpoint) -> Section:
    folds = those_there(*(_player(phone, seat) for seat in _in_order_of_arrival(phone)))
    is_open = any(fold.is_open for fold in folds)
    return Section("host-players", _("Players"), folds, is_folded=True, is_open=is_open)


def _in_order_of_arrival(phone: Viewpoint) -> list[Seat]:
    """So that moving a seat does not put another player's buttons under the finger."""
    return sorted(phone.table.seats, key=lambda seat: seat.id)


def _player(phone: Viewpoint, seat: Seat) -> Fold | None:
    # This phone's own seats are renamed in their own sections.
    is_own = seat in phone.seats
    move_up = _("Move to the last seat") if seat.position == 0 else _("Move one seat earlier")
    items = those_there(
        None if is_own else rename_field(phone, seat),
        button(phone, "move_up", move_up, seat.id),
        button(phone, "cover", _("Let the caddie play for them"), seat.id, place="menu"),
        button(phone, "uncover", _("Stop the caddie playing for them"), seat.id),
        button(phone, "hand_over", _("Make them the host"), seat.id),
        button(phone, "remove", _("Remove from the table"), seat.id, GRAVE, "menu"),
    )
    if not items:
        return None
    is_open = not is_own and was_rename_refused(phone, seat)
    place = _("seat {number}", number=seat.position + 1) if phone.table.phase is Phase.LOBBY else None
    note = Joined(those_there(place, presence(seat)), " · ")
    return Fold(f"manage-{seat.id}", Name(seat.name), items, is_open, Avatar(seat.colour), note)


def _ready_golf_next(phone: Viewpoint) -> Checkbox | None:
    room = phone.visit.room
    if action_of(room, "options") is None:
        return None
    line = _("From the next game, everybody takes their turn at once.")
    return Checkbox("ready_golf", room.options.ready_golf, RULE_NAMES["ready_golf"], line)


def _timer_and_hints(phone: Viewpoint) -> Fold | None:
    table, seconds = phone.table, phone.table.timer.seconds
    # The lobby has these among the house rules.
    if table.phase is Phase.LOBBY or not phone.may("settings"):
        return None
    # Translators: "s" is short for seconds.
    timer = ngettext("{n} s", "{n} s", seconds) if seconds else _("no timer")
    return Fold(
        "timer-and-hints",
        _("Speed, timer and hints") if phone.visit.room.mode.is_live else _("Hints"),
        (
            SettingsForm(
                Form("settings", phone.visit.here),
                table_settings(seconds, not table.hints, phone.visit.room.speed, phone),
                _ready_golf_next(phone),
            ),
        ),
        is_open=phone.was_refused("settings"),
        note=Joined((timer, _("hints on") if table.hints else _("hints off")), " · "),
    )


class ShownWatchLink(Piece):
    template = "phone/menu/watch_link.html"
    address: str
    shown: Verbatim


class WatcherChoice(Piece):
    template = "phone/menu/watcher_choice.html"
    form: Form
    watchers: tuple[tuple[int, str], ...]


def audience_tools(phone: Viewpoint) -> tuple[Piece, ...]:
    link = phone.visit.room.watch_link
    address = f"{phone.visit.base}/watch/{link}"
    return those_there(
        *slots.HOST_AUDIENCE(phone),
        button(
            phone,
            "watch_link",
            _("Make a watch-only link <small>It gives nobody the code or a seat.</small>"),
        ),
        ShownWatchLink(address, Verbatim(address)) if link and phone.is_host else None,
        button(phone, "end_watch_link", _("End the link <small>Everybody who came by it goes too.</small>")),
        *_watchers(phone),
    )


def _watchers(phone: Viewpoint) -> tuple[Piece | None, ...]:
    watchers = phone.table.watchers
    everybody = button(phone, "remove_watchers", _("Remove all watchers"), look=GRAVE)
    if len(watchers) > LISTED_WATCHERS:
        form = Form("remove-watcher", phone.visit.here, is_answered_in_place=False)
        choice = WatcherChoice(form, tuple(sorted(watchers, key=lambda each: each.name.casefold())))
        title = ngettext("{n} watching", "{n} watching", len(watchers))
        return (Fold("watchers", title, those_there(choice, everybody)),)
    removal = _("Remove {name} <small>Watching</small>")
    each_one = (
        button(phone, "remove", removal.filled(name=Name(each.name)), each.id, GRAVE, "menu")
        for each in watchers
    )
    return *each_one, everybody


class TvLanguageForm(Piece):
    template = "phone/menu/tv_language.html"
    form: Form
    choices: tuple[Choice, ...]
    is_left_to_tv: bool


def tv_language(phone: Viewpoint) -> Fold | None:
    if not phone.may("tv_language"):
        return None
    chosen = phone.visit.room.tv_language
    choices = choices_of(on_offer().values(), chosen)
    return Fold(
        "tv-language",
        _("The TV’s language"),
        (TvLanguageForm(Form("set-language", phone.visit.here), choices, not chosen),),
    )
