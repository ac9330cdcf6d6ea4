"""The host's section of the menu for watchers, the watch-only link and reactions."""

from playnine.i18n import Name, Verbatim, _, ngettext
from playnine.web.present import slots
from playnine.web.present.parts import Piece

from .controls import GRAVE, Fold, Form, button, those_there
from .menu_section import Section
from .viewpoint import Viewpoint

# With more, a button for each would bury the rest of the menu.
LISTED_WATCHERS = 6


class WatchLink(Piece):
    template = "phone/audience/watch_link.html"
    address: str
    shown: Verbatim


class WatcherChoice(Piece):
    template = "phone/audience/watcher_choice.html"
    form: Form
    watchers: tuple[tuple[int, str], ...]


def audience_section(phone: Viewpoint) -> Section | None:
    link = phone.visit.room.watch_link
    address = f"{phone.visit.base}/watch/{link}"
    items = those_there(
        *slots.HOST_AUDIENCE(phone),
        button(
            phone,
            "watch_link",
            _("Make a watch-only link <small>It gives nobody the code or a seat.</small>"),
        ),
        WatchLink(address, Verbatim(address)) if link else None,
        button(phone, "end_watch_link", _("End the link <small>Everybody who came by it goes too.</small>")),
        *_watchers(phone),
    )
    return Section("host-audience", _("Host: audience"), items) if items else None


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
