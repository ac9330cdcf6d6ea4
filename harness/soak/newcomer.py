"""Somebody becomes a member of the clubhouse by a game on a scorepad, and then plays the daily course."""

import random
import time

from harness.refereed.party import NAMES
from harness.refereed.screen import Screen
from harness.servers import wait_until
from harness.soak.bad_network import BadNetwork
from harness.soak.clubhouse import LONGEST_WAIT, game_on
from harness.soak.tables import Tables


class Newcomer:
    counted_as = "corrected scorepads and daily courses that the clubhouse has right"

    def __init__(self, network: BadNetwork, base: str, club: str, tables: Tables, seed: int) -> None:
        self._network, self._base, self._club, self._tables = network, base, club, tables
        self._name, self._rng = f"New{seed}", random.Random(seed)
        self._pad, self._phone = Screen(network), Screen(network)

    def play(self) -> None:
        self._keep_score()
        self._play_daily_course()

    def check(self) -> str:
        """Returns the address of the scorepad's game."""
        address = game_on(self._pad)
        seats = Screen(self._network).open(self._base + address).xpath("//*[@data-seat]")
        totals = {seat.get("data-name"): int(seat.get("data-total")) for seat in seats}
        assert totals == {NAMES[0]: 30, self._name: 15}, f"the corrected game has {totals}"
        (row,) = self._phone.open(self._club).xpath("//*[@data-member][@data-name=$name]", name=self._name)
        record = row.get("data-games"), row.get("data-wins")
        assert record == ("1", "1"), f"the ladder has {record} for one game and one win"
        streak = self._phone.open(f"{self._base}/me").xpath("//@data-streak")
        assert streak == ["1"], f"the streak is {streak}"
        return address

    def _keep_score(self) -> None:
        """A correction after the end gives the newcomer the win."""
        with self._tables.moving():
            self._pad.open(self._club)
            here = self._pad.post(self._pad.fill("/rooms", mode="pad"))
        self._on_pad(here, "add_seat", name=NAMES[0])
        self._on_pad(here, "add_seat", name=self._name)
        self._on_pad(here, "start", holes=2)
        self._on_pad(here, "score", score_0=10, score_1=40)
        self._on_pad(here, "score", score_0=20, score_1="4+7")
        self._on_pad(f"{here}/hole/1", "correct", score_0=10, score_1=4)
        with self._tables.moving():
            self._pad.url = here
            game_on(self._pad)

    def _on_pad(self, address: str, action: str, **typed: object) -> None:
        with self._tables.moving():
            # Scores that come after others are rightly refused, so no old form is sent again.
            self._network.forget()
            self._pad.open(address)
            self._pad.post(self._pad.press("action", action, **typed))

    def _play_daily_course(self) -> None:
        phone, day = self._phone, time.gmtime().tm_yday
        with self._tables.moving():
            self._network.forget()
            phone.open(self._club)
            phone.open(f"{self._base}/")
            phone.open(phone.post(phone.fill("/rooms", mode="daily", solo_name=self._name)))
        while True:
            # An eviction may take the week's results, so none comes between the last move and the look.
            with self._tables.moving():
                if not phone.turn_a_card(self._rng):
                    phone.post(phone.press("action", "next"))
                if phone.open(phone.url).xpath("//*[@id='board'][@data-phase='finished']"):
                    shown = wait_until(lambda: self._shown_to_friends(day), "the daily result", LONGEST_WAIT)
                    assert shown == self._own_total(), f"friends see {shown}, not {self._own_total()}"
                    return

    def _own_total(self) -> list[str]:
        return list(self._phone.page.xpath("//*[@data-seat][@data-you]/@data-total"))

    def _shown_to_friends(self, day: int) -> list[str]:
        self._phone.open(self._phone.url)
        page = Screen(self._network).open(self._club)
        shown = list(page.xpath("//*[@data-daily][@data-name=$name]/@data-total", name=self._name))
        # Only today's results are marked.
        return shown if time.gmtime().tm_yday == day else self._own_total()
