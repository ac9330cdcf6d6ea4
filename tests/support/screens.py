"""A game played through real browsers, going only by the markup that every page promises."""

import re
from functools import lru_cache

from harness.servers import AppServer, wait_until
from playnine.rules import score
from tests.support.browser import Page, brisk_move

PHONE = (360, 640)
TV = (1280, 720)
PUBLIC_URL = "https://golf.example"
NAMELESS_BUTTON = "form[action$='{}'] button:not([name])"


def game_server(folder, **env):
    """Real gunicorn, holding its polls, with no pauses and a fixed deal."""
    settings = {"PLAYNINE_PACE": "0", "PLAYNINE_PUBLIC_URL": PUBLIC_URL} | env
    return AppServer(folder, env=settings, app="tests.support.seeded_app:app")


def button(name, value):
    return f"button[name={name}][value='{value}']"


def revision_of(page):
    return int(re.search(r"seen=(\d+)", page.poll)[1])


@lru_cache(8)
def parsed(html):
    page = Page("", 200, {}, html.encode())
    return None if page.board is None else page


class Screen:
    """One browser. A subclass has open(address), html(), press(selector) and fill(selector, text)."""

    def read(self):
        """What it shows now, or None while that is not a table."""
        return parsed(self.html())

    def wait_for(self, condition=lambda page: True, what="the table"):
        return wait_until(lambda: (page := self.read()) and condition(page) and page, what)

    def open_table(self, site):
        self.open(site)
        self.press(NAMELESS_BUTTON.format("/rooms"))
        return re.search(r"/tv/(\w+)/poll", self.wait_for().poll)[1]

    def join(self, address, name):
        self.open(address)
        self.fill("input[name=name]", name)
        self.press(NAMELESS_BUTTON.format("/join"))
        self.wait_for(lambda page: page.you == name, f"{name} to be seated")
        return self

    def send(self, name, value):
        """Press a move or an action, and wait for what it brings."""
        before = revision_of(self.wait_for())
        self.press(button(name, value))
        after = self.wait_for(lambda page: page.alert or revision_of(page) > before, f"the answer to {value}")
        assert after.alert is None
        if value in after.moves and after.phase == "opening":
            # Somebody else's flip came first.
            self.wait_for(lambda page: value not in page.moves, f"the answer to {value}")

    def start_game(self, holes, house_rules=()):
        self.wait_for(lambda page: "start" in page.actions, "a second player")
        self.press(f"input[name=holes][value='{holes}']")
        for rule in house_rules:
            self.press(f"input[name={rule}]")
        self.press(button("action", "start"))
        self.wait_for(lambda page: page.phase != "lobby", "the deal")


def play_until(phones, is_over, choose=brisk_move):
    """Each phone presses what its own page offers, which it must have learnt of by itself."""

    def next_step():
        for phone in phones:
            if page := phone.read():
                if is_over(page):
                    return "over"
                if page.moves:
                    return phone, "move", choose(page)
                if "next" in page.actions:
                    return phone, "action", "next"
        return None

    for _ in range(1000):
        if (step := wait_until(next_step, "somebody's turn")) == "over":
            return
        step[0].send(*step[1:])
    raise AssertionError("the game went on for ever")


def is_finished(page):
    return page.phase == "finished"


def play_to_a_winner(tv, phones, holes, choose=brisk_move):
    """Returns the TV's last page, once every screen has agreed with it."""
    play_until(phones, is_finished, choose)
    table = tv.wait_for(is_finished, "the TV to show the result")
    assert table.hole >= holes
    assert "1" in [seat["data-place"] for seat in table.seats.values()]
    for phone in phones:
        page = phone.wait_for(is_finished, "a phone to show the result")
        for figure in ("data-total", "data-hole-score", "data-place"):
            assert page.seats[page.you].get(figure) == table.seats[page.you].get(figure)
    return table


def check_plain_scores(table):
    """With no house rules, the cards on the TV add up to its figures, and the lowest total wins."""
    lowest = min(int(seat["data-total"]) for seat in table.seats.values())
    for name, seat in table.seats.items():
        assert int(seat["data-hole-score"]) == score([int(card) for card in table.grid(name)])
        assert (seat["data-place"] == "1") == (int(seat["data-total"]) == lowest)
