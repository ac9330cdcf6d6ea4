"""Every page worth drawing, for the check that none of its words go round the catalogue.

It finds most by itself: each scene of the gallery on each screen, each address that needs no more than a
room's code, and whatever each action's button leads to. Anything else is one line in `OTHER_PAGES`,
or in a feature's `STOPS` or `PAGES`.
"""

import re
from dataclasses import replace
from random import Random
from unittest.mock import patch
from urllib.parse import urlsplit

from playnine import bots
from playnine.features.clubhouse.model.house import Keeper
from playnine.features.clubhouse.table.model import ChosenClub, with_club
from playnine.features.games.at_table import game_id_of
from playnine.room import play
from playnine.room.forms.tokens import token_for
from playnine.room.model import Farewell, Timer
from playnine.room.people import seating
from playnine.store.base import StoreDown
from playnine.web.http.identity import csrf_token_of, rescue_key_of
from tests.features.audience.scenes import LINK
from tests.support.browser import Browser
from tests.support.clubs import archive_of, clubhouse_with, history, made_game, rescue_secret
from tests.support.features import Stop, from_features, joined
from tests.support.gallery import GALLERY
from tests.support.released import with_rescue_link
from tests.support.scenes import NOW, cookie_of, device, scene

ADDRESS = "golf.example"
# In another script, so that none can be taken for a word.
NAMES = ("Άννα", "Βίκυ", "Γιώργος", "Δήμος", "Ελένη", "Ζωή", "Ηλίας", "Θάνος")
PLAYERS = 4
# Whose phones to draw, in each scene where they have a place.
PHONES = (0, 1, 2, "watcher", "claimant", "late", "later")


def _farewell(why):
    return lambda room: seating.bid_farewell(room, device("stranger"), why)


def _rescue_link(room):
    return with_rescue_link(room)[1]


def _of_the_game(path):
    return lambda room: f"/game/{game_id_of(room, room.game.seed)}{path}"


def _only_phone(room):
    return replace(room, players=room.players[:1], opener_sat=True)


OTHER_PAGES = (
    Stop("/", change=lambda room: replace(room, code_hidden=True)),
    Stop("/nowhere"),
    Stop("/play/KRTV", "opening", change=lambda room: replace(room, unhurried=True)),
    Stop("/play/KRTV", "holding", 1, change=lambda room: replace(room, unhurried=True)),
    Stop("/tv/ZZZZ"),
    Stop("/join/ZZZZ"),
    Stop("/join?mode=tv"),
    Stop("/join", who="stranger", form={"code": "KRTV", "name": NAMES[1], "mode": "watch"}),
    Stop("/join", who="stranger", form={"code": "KRTV", "name": NAMES[7]}, store_is_down=True),
    Stop("/play/KRTV", store_is_down=True),
    *(Stop("/join/KRTV", who="stranger", change=_farewell(why)) for why in Farewell),
    Stop("/tv/KRTV", "finished", "tv", change=play.back_to_lobby),
    Stop("/play/KRTV", "finished", change=play.back_to_lobby),
    Stop("/play/KRTV", "holding", 1, change=lambda room: replace(room, stalled=True)),
    Stop(_rescue_link, who="stranger", change=lambda room: with_rescue_link(room)[0]),
    Stop("/play/KRTV", form={"action": "lock"}, change=lambda room: replace(room, players=room.players[:1])),
    Stop("/play/KRTV", change=lambda room: _only_phone(replace(room, locked=True))),
    Stop("/play/KRTV", "holding", form={"tips": "on"}),
    Stop("/play/KRTV", "scored", change=lambda room: scene("scored", PLAYERS, NAMES, hole=1)),
    Stop("/play/KRTV", "holding", form={"tips": "off"}),
    *(
        Stop(_of_the_game(path), "finished")
        for path in ("", "/1", "/1?step=30", "/1?step=999", "/1/turning-point", "/19", "/luck")
    ),
    # Refusals.
    Stop("/rooms", form={"mode": "solo", "solo_name": ""}),
    Stop("/play/KRTV", form={"action": "rename", "name": NAMES[1]}),
    Stop("/play/KRTV", "playing", 1, form={"move": "draw"}),
    Stop("/tv/KRTV", who="tv", form={"action": "start"}),
    # With no JavaScript.
    *(
        Stop(f"/{screen}/KRTV?reload={how}", "playing", 1)
        for screen in ("tv", "play")
        for how in ("on", "hold")
    ),
    Stop("/play/KRTV?open=menu", "busy-opening"),
    Stop("/play/KRTV/pulse?shown=1", "holding"),
    *(stop for stops in from_features("STOPS") for stop in stops),
)
# One hole is played under each, to meet every step of a turn and the caddie's advice on it.
GAMES = (
    {"wilds": True, "action_cards": True, "old_edition": True},
    {"three_rows": True, "strict_discard": True, "match_points": True, "play_out": True},
    {"ready_golf": True},
)


class Tour:
    def __init__(self, site, language):
        self.site = site
        self.headers = {"Accept-Language": language}
        self._browsers = {}
        self._pressed = set()
        site.app.extensions["playnine"].watch_links.keep(LINK, "KRTV")

    def pages(self):
        """Each answer, with where it was met and the names, codes and addresses that it may show."""
        rooms = {name: make(PLAYERS, NAMES) for name, make in GALLERY.items()}
        for name, room in rooms.items():
            yield from self._screens(name, room)
            for path in self._addresses():
                yield self._ask(name, room, "stranger" if path.startswith("/join") else 0, path)
        chat_app = Browser(self.site.app, self.headers | {"User-Agent": "WhatsApp"})
        yield "a chat app's preview", chat_app.get("/join/KRTV"), (f"https://{ADDRESS}", ADDRESS)
        for options in GAMES:
            yield from self._one_hole(options)
        yield from self._clubhouse(rooms["lobby"])
        for name, make in joined("PAGES").items():
            self.site.put(rooms["lobby"])
            path = make(self.site, NAMES)
            yield self._ask(name, self.site.room(), 0, path)
        yield from self._moving(rooms["lobby"])
        yield self._count(rooms["scored"])
        yield self._asking_for_the_password(rooms["lobby"])
        for stop in OTHER_PAGES:
            room = self.site.put(stop.change(rooms[stop.scene]) if stop.change else rooms[stop.scene])
            path = stop.path(room) if callable(stop.path) else stop.path
            with patch.object(self.site.store, "head", wraps=self.site.store.head) as head:
                head.side_effect = StoreDown("down") if stop.store_is_down else None
                answer = self._ask(stop.scene, room, stop.who, path, stop.form)
            yield answer

    def _clubhouse(self, room):
        odd = made_game("odd", {NAMES[0]: [1], NAMES[1]: [2]}, wilds=True, replays=("x",))
        house = clubhouse_with(self.site, [*history(3, NAMES[:3], holes=2), odd], NAMES[7])
        link = f"/clubhouse/{house.link}"
        room = self.site.put(with_club(room, tie=ChosenClub(house.id, house.link, house.name)))
        rescue = f"/clubhouses/keeper/{house.id}/{rescue_secret(rescue_key_of(cookie_of(0)), house.id)}"
        paths = (link, f"{link}/games", f"{link}/member/1", f"{link}/keepers", "/", "/play/KRTV", "/tv/KRTV")
        for path in (*paths, "/play/KRTV/clubhouse", f"{link}.csv", f"{link}.json", f"/game/{odd.id}.csv"):
            yield self._ask("a clubhouse", room, 0, path)
        for path in (f"{link}/keepers", rescue):
            yield self._ask("a clubhouse", room, 1, path)
        yield self._ask("a clubhouse", room, 0, f"{link}/keepers", {"action": "remove", "member": "1"})
        yield self._ask("a clubhouse", room, 0, "/clubhouses/import", {})
        club = archive_of(self.site)
        club.clubhouses.change(
            house.id, lambda it: replace(it, keepers=(*it.keepers, Keeper(9, "x", NOW, "")))
        )
        yield self._ask("a clubhouse", room, 0, f"{link}/keepers", {"action": "dismiss", "keeper": "9"})
        club.games.kept.delete([odd.id])
        for path in (link, f"{link}.json.gz"):
            yield self._ask("a clubhouse that has lost a game", room, 0, path)

    def _moving(self, room):
        room = self.site.put(room)
        page = (answer := self._ask("a move link", room, "mover", "/me", {"action": "move_link"}))[1]
        link = page.find("//a[@data-move-link]/@href")
        yield answer[0], page, (link, *answer[2])
        yield self._ask("a move", room, "moved", urlsplit(link).path, {"action": "move_here"})
        yield self._ask("after a move", room, "mover", "/me")

    def _asking_for_the_password(self, room):
        app = self.site.app.extensions["playnine"]
        locked = replace(app, settings=replace(app.settings, password="fore"))
        with patch.dict(self.site.app.extensions, playnine=locked):
            return self._ask("a server with a password", room, 0, "/rooms", {"password": "aft"})

    def _count(self, room):
        """The site has no pace, so its counts are over at once."""
        with patch("playnine.web.phone.result.seconds_of_count_left", return_value=5):
            return self._ask("a count", self.site.put(room), 0, "/play/KRTV")

    def _addresses(self):
        for rule in self.site.app.url_map.iter_rules():
            if "GET" in rule.methods and rule.arguments <= {"code"}:
                yield rule.build({"code": "KRTV"}, append_unknown=False)[1]

    def _screens(self, name, room):
        stored = self.site.put(room)
        yield self._ask(name, stored, "tv", "/tv/KRTV")
        phones = {
            who: self._ask(name, stored, who, "/play/KRTV") for who in PHONES if room.admits(device(who))
        }
        yield from phones.values()
        for who, (_, page, _) in phones.items():
            for action in set(re.findall(r'name="action" value="(\w+)"', page.html)):
                if (action, room.phase) not in self._pressed and action in page.actions:
                    self._pressed.add((action, room.phase))
                    yield self._ask(name, stored, who, *page.form("action", action))
                    stored = self.site.put(room)

    def _one_hole(self, options):
        """Two players share the host's phone, against a timer."""
        room, rng, met = scene("opening", 3, NAMES, hole=1, holes=2, **options), Random(0), set()
        room = replace(room.with_player(1, device=device(0)), timer=Timer(60, NOW))
        while room.phase != "scored":
            player, hole = play.to_move(room)[0], room.game.hole
            moment = (player, hole.step, room.news[-1].kind, bool(hole.last_turns))
            if moment not in met:
                met.add(moment)
                yield from self._screens(f"a hole with {options}", replace(room, hinted=(player,)))
            move = bots.choose("club", room.game.view(), room.game.seated.index(player), rng)
            room = play.move(room, player, move, NOW)
        yield self._ask(f"a hole with {options}", self.site.put(room), 0, "/play/KRTV/review")

    def _ask(self, name, room, who, path, form=None):
        if who not in self._browsers:
            self._browsers[who] = self.site.browser(who)
            self._browsers[who].headers = self.headers
        browser = self._browsers[who]
        browser.client.delete_cookie("playnine_reload")
        if form is None:
            page = browser.request("GET", path)
        else:
            token = token_for(room, who if isinstance(who, int) else 0)
            page = browser.post(path, form | {"csrf": csrf_token_of(cookie_of(who)), "token": str(token)})
            room = room if page.status >= 400 else self.site.room()
            if opened := re.fullmatch(r"/play/(\w+)", page.path) if path == "/rooms" else None:
                room = self.site.room(opened[1])
        names = [each.name for each in (*room.players, *room.departed, *room.watchers)]
        links = (f"https://{ADDRESS}{end}" for end in ("", f"/join/{room.code}", f"/play/{room.code}"))
        shown = (*NAMES, *names, room.code, " ".join(room.code), "ZZZZ", *links, ADDRESS)
        return f"{path} for {who} in {name}, {form.get('action', 'POST') if form else 'GET'}", page, shown
