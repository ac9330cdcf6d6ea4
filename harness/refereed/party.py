"""A TV and some phones that play one game through its forms, under the referee's eye."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from typing import ClassVar

from harness.refereed.referee import DOWN, Discrepancy, Referee
from harness.refereed.screen import Screen
from harness.servers import wait_until

NAMES = ["Ann", "Bo", "Çağla", "Dev", "Emeka", "Femi", "Grandpa", "Hana"]


class Party:
    """`computers` are levels. For them, and for a timer that runs out, PLAYNINE_PACE must be 0.

    `club` is the address of a clubhouse, where the table is started and whose link every phone has.
    """

    kind_of_referee = Referee
    opened_with: ClassVar = {}

    def __init__(self, send, base, *, players=2, holes=1, seed=0, computers=(), rules=(), timer=0, club=None):
        self._rng = random.Random(seed)
        self.moves_made = 0
        self.tv = Screen(send)
        self.tv.open(club or f"{base}/")
        self.code = self.tv.post(self.tv.fill("/rooms", **self.opened_with)).rpartition("/")[2]
        self.lobby = self.tv.open(f"{base}/tv/{self.code}")

        names = NAMES[:players]
        phones = {name: Screen(send) for name in names}

        def join(name):
            phone = phones[name]
            if club:
                phone.open(club)
            phone.open(f"{base}/join/{self.code}")
            phone.url = phone.post(phone.fill("/join", name=name))

        seated = self._gather(join, phones)
        if sorted(seated) != sorted(names):
            raise Discrepancy(f"the players: shown {seated}, but the acknowledged joins give {names}")
        self.phones = [phones[name] for name in seated]
        host = self.phones[0]
        for level in computers:
            host.open(host.url)
            host.post(host.press("action", "add_bot", level=level))
        if computers and len(seated := self._seated()) != players + len(computers):
            raise Discrepancy(f"the players: shown {seated}, but {computers} were added to {names}")
        self.referee = self.kind_of_referee(seated, holes, rules, range(players, len(seated)))
        host.open(host.url)
        # A clubhouse's tables open with `rotate` ticked, and slow ones with ready golf.
        ticked = {"rotate": "", "ready_golf": "off", **dict.fromkeys(rules, "on")}
        host.post(host.press("action", "start", holes=holes, timer=timer, **ticked))
        self.check_phones()

    def check(self, screen):
        page = screen.open(screen.url)
        # A phone need show only its own seat.
        if len(page.xpath("//*[@data-seat][.//*[@data-slot]]")) < len(self.referee.names):
            page = Screen(self.tv.send).open(self.tv.url)
        self.referee.check(page)

    def check_phones(self):
        """Those of the people who move next, or the host's."""
        seat = self.referee.turn or 0
        # The computer players sit last, so the host follows them.
        movers = self.phones[seat : seat + 1] or self.phones[:1]
        for phone in self.phones if self.referee.phase == "opening" else movers:
            self.check(phone)

    def play(self, until=lambda referee: False):
        """Play to the end, or until something is true of the table."""
        while self.referee.phase != "finished" and not until(self.referee):
            self.go_on()
        return self

    def go_on(self):
        if self.referee.phase == "opening":
            self.flip_together()
        elif self.referee.phase == "playing":
            self.take_a_step()
        else:
            self.deal()

    def deal(self, seat=0):
        self.phones[seat].post(self.phones[seat].press("action", "next"))
        self.referee.deal()
        self.check_phones()

    def as_it_stands(self):
        """What `go_back_to` needs, for a store that is about to lose moves."""
        return deepcopy(self.referee), self.moves_made

    def go_back_to(self, earlier):
        self.referee, self.moves_made = earlier

    def has_timed_out(self):
        """For a person who lets a whole turn go by: whether the caddie has taken it yet."""
        phone = self.phones[self.referee.turn]
        phone.open(phone.url)
        if phone.moves():
            return False
        self.referee.time_out()
        self.check(phone)
        self.check_phones()
        return True

    def finish(self):
        """Play to the end, and see that the TV, never reloaded since the lobby, gets there by polling."""
        self.play()
        wait_until(self.tv_has_caught_up, "the TV to catch up")
        self.referee.check(self.tv.page)
        return self

    def tv_has_caught_up(self):
        if self.tv.page.xpath("//*[@id='board']/@data-phase") == ["finished"]:
            return True
        status = self.tv.poll()
        assert status in (200, 204), f"a poll answered {status}"
        return False

    def flip_together(self):
        """Everybody turns one card at the same moment, so that their writes race."""
        flips = {phone: self._rng.choice(phone.moves()) for phone in self.phones}
        at_once(lambda phone: phone.post(phone.press("move", flips[phone])), self.phones)
        for seat, move in enumerate(flips.values()):
            self._acknowledge(seat, move)
        self.check_phones()

    def take_a_step(self):
        seat = self.referee.turn
        phone = self.phones[seat]
        move = self._choose(phone.moves(), self.referee.grids[seat])
        phone.post(phone.press("move", move))
        self._acknowledge(seat, move)
        self.check_phones()

    def _gather(self, join, phones):
        """Returns the names, in the order of their seats."""
        at_once(join, phones)
        return self._seated()

    def _free_to_move(self):
        return self.referee.movers

    def _seated(self):
        seats = Screen(self.tv.send).open(self.tv.url).xpath("//*[@data-seat]")
        return [seat.get("data-name") for seat in sorted(seats, key=lambda seat: int(seat.get("data-seat")))]

    def _acknowledge(self, seat, move):
        self.referee.acknowledge(seat, move)
        self.moves_made += 1

    def _choose(self, moves, grid):
        """Any move may come up, but those that turn a card are likelier, which keeps a hole short."""
        if not moves:
            raise Discrepancy("a phone has no move, but the acknowledged moves give it the turn")

        def weight(move):
            verb, *numbers = move.split(":")
            if verb == "swap":
                return 1 if grid[int(numbers[0])] == DOWN else 0.03
            return 0.2 if verb == "play" or (verb == "take" and "strict_discard" in self.referee.rules) else 1

        return self._rng.choices(moves, [weight(move) for move in moves])[0]


def at_once(action, items):
    all_ready = threading.Barrier(len(items))

    def act(item):
        all_ready.wait()
        action(item)

    with ThreadPoolExecutor(len(items)) as pool:
        list(pool.map(act, items))
