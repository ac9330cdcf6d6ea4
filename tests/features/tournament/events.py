"""A tournament on a test's site. People come in by the pages; tables play without them, which is quicker."""

from random import Random

from playnine import bots
from playnine.features.tournament import exchange, rounds
from playnine.features.tournament.model import tournament_in
from playnine.room import play
from playnine.web.http.identity import csrf_token_of
from tests.support.scenes import cookie_of, device


def names(count):
    return [f"P{number}" for number in range(count)]


def played_out(room, now, level="rookie"):
    """To the end of the hole, with the next dealt first if this one is over."""
    rng, room = Random(0), play.deal_next(room, now) if room.phase == "scored" else room
    while movers := play.to_move(room):
        move = bots.choose(level, room.game.view(), room.game.seated.index(movers[0]), rng)
        room = play.move(room, movers[0], move, now)
    return room


class Event:
    """Phone N is the entrant PN, whose id is N. The first is the organiser."""

    def __init__(self, site, entrants=8, **plan):
        self.site, self.service = site, site.app.extensions["playnine"].service
        self.tv = site.browser("tv")
        self.code = self.tv.open_table(mode="tournament")
        self.phones = []
        for _ in range(entrants):
            self.enter()
        self.organiser = self.phones[0]
        if plan:
            self.start(**plan)

    def enter(self):
        self.phones.append(phone := self.site.browser(len(self.phones)))
        number = len(self.phones) - 1
        phone.post(
            "/join", {"csrf": csrf_token_of(cookie_of(number)), "code": self.code, "name": f"P{number}"}
        )
        return phone

    def start(self, **plan):
        return self.organiser.act("start", **{name: str(value) for name, value in plan.items()})

    @property
    def hall(self):
        return self.site.room(self.code)

    @property
    def tables(self):
        return tournament_in(self.hall).tables

    def home(self, phone):
        """Where the one address that an entrant knows leads now."""
        return phone.get(f"/play/{self.code}")

    def table_of(self, number):
        return rounds.table_of_device(self.hall, device(number))

    def table(self, number):
        return exchange.open_table(self.service, self.hall, len(tournament_in(self.hall).rounds), number)

    def play_hole(self, number):
        return self.service.change(self.table(number).code, None, played_out).room

    def play_round(self):
        for number in range(1, len(self.tables) + 1):
            while not self.tables[number - 1].is_over:
                self.play_hole(number)

    def entrants(self):
        """Each [data-entrant] of the scorecard, by name."""
        page = self.site.browser("tv").get(f"/scorecard/{self.code}")
        return {row.get("data-name"): dict(row.attrib) for row in page.find_all("//*[@data-entrant]")}
