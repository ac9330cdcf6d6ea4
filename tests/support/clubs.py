"""Clubhouses for tests: one that a table founds through its buttons, and long histories made in the store."""

import io
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

from playnine.features.clubhouse.model.house import Clubhouse, Keeper
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.model import Entrant, FinishedGame, Split, address_from, digest_of
from playnine.rules import Options
from playnine.rules.ranking import Result, Row
from playnine.web.http.identity import csrf_token_of, rescue_key_of
from tests.support.browser import Page
from tests.support.party import Party
from tests.support.scenes import NAMES, NOW, cookie_of, device

DAY = 24 * 3600


def archive_of(site):
    return Archive(site.store, site.clock)


def link_on(page, mark):
    return page.find(f"//a[@data-{mark}]/@href")


def ladder_on(page):
    """Each member's games and wins, by name."""
    members = [each.attrib for each in page.find_all("//*[@data-member]")]
    return {each["data-name"]: (int(each["data-games"]), int(each["data-wins"])) for each in members}


def founded(site, players=2, **options):
    """A table that has kept its first game, and the clubhouse's path."""
    party = Party(site, "finished", players, **{"holes": 1, **options})
    return party, link_on(party.ann.act("keep", clubhouse_name="Sunday Swingers"), "clubhouse")


def made_game(number, cards, *, at=NOW, levels=None, holes=None, **fields):
    """`cards` has each name's strokes, hole by hole. Other fields are house rules, or the game's own."""
    own = {name: fields.pop(name) for name in ("ended_early", "splits", "replays") if name in fields}
    return FinishedGame(
        address_from(str(number), "test"),
        at,
        Options(holes or len(next(iter(cards.values()))), **fields),
        tuple(Entrant(seat, name, seat, (levels or {}).get(name)) for seat, name in enumerate(cards)),
        tuple(Row(seat, tuple(map(Result, strokes))) for seat, strokes in enumerate(cards.values())),
        **own,
    )


def history(games, names=NAMES[:4], holes=9):
    """A game a day until yesterday, in which earlier names are a little better."""
    rng = Random(games)
    for number in range(games):
        cards = {name: [rng.randint(-4, 22 + seat) for _ in range(holes)] for seat, name in enumerate(names)}
        splits = (Split(seat, rng.randint(-300, 300), 60 + 45 * seat, holes) for seat in range(len(names)))
        yield replace(made_game(number, cards, at=NOW - (games - number) * DAY), splits=tuple(splits))


def rescue_secret(rescue_key, house_id):
    """The end of a keeper's rescue link, as release 1.1.0 made it."""
    return address_from(rescue_key, f"keeper {house_id}")


def clubhouse_with(site, games, name="Sunday Swingers"):
    """Its keeper is a scene's player 0."""
    archive, house_id, now = archive_of(site), address_from(name, "house"), site.clock.now
    keeper = Keeper(0, device(0), now, digest_of(rescue_secret(rescue_key_of(cookie_of(0)), house_id)))
    archive.found(Clubhouse(house_id, address_from(name, "link"), name, now, now, now, (keeper,)))
    for game in games:
        archive.games.put(game)
        archive.counting.count(house_id, game.id)
    return archive.clubhouses.get(house_id)


def upload(site, body, who="restorer", **fields):
    """The answer to the form, with no redirect followed."""
    form = {"csrf": csrf_token_of(cookie_of(who)), "file": (io.BytesIO(body), "club.json"), **fields}
    reply = site.browser(who).client.post("/clubhouses/import", data=form)
    return Page("/clubhouses/import", reply.status_code, reply.headers, reply.data)


class Club:
    """A stored clubhouse, and its keepers' forms."""

    def __init__(self, site, games):
        self.site, self.id = site, clubhouse_with(site, games).id

    @property
    def house(self):
        return archive_of(self.site).clubhouses.get(self.id)

    @property
    def link(self):
        return f"/clubhouse/{self.house.link}"

    @property
    def ladder(self):
        return ladder_on(self.site.browser().get(self.link))

    def ask(self, action, who=0, **fields):
        form = {"csrf": csrf_token_of(cookie_of(who)), "action": action, **fields}
        return self.site.browser(who).post(f"{self.link}/keepers", form)

    def do(self, action, who=0, **fields):
        return self.site.browser(who).post(*self.ask(action, who, **fields).form("confirmed", "1"))

    def keeper_link(self, which, who=0):
        if which == "rescue":
            # As release 1.1.0 showed it.
            return f"/clubhouses/keeper/{self.id}/{rescue_secret(rescue_key_of(cookie_of(who)), self.id)}"
        page = self.site.browser(who).get(f"{self.link}/keepers")
        return urlsplit(page.soup.select_one(f"#{which} .share-text a")["href"]).path

    def use(self, link, who):
        browser = self.site.browser(who)
        return browser.post(*browser.get(link).form("confirmed", "1"))
