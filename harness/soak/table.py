"""One game of the soak."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from harness.refereed.party import Party
from harness.refereed.ready_golf import ReadyParty
from harness.refereed.referee import Discrepancy, Referee
from harness.refereed.screen import Screen
from harness.refereed.slow import Inboxes, SlowParty, SlowReadyParty
from harness.servers import PATIENCE
from harness.soak.bad_network import BadNetwork
from harness.soak.clubhouse import game_on
from harness.soak.shapes import SHORT_TIMER, shape_of
from harness.soak.tables import Tables
from harness.soak.tally import Tally

# A TV that follows every move nearly doubles a game's cost. The others catch up at the end.
FOLLOWED_ONE_IN = 7
NAP_AFTER_MOVES = 10
# Time for which the store was down does not count against a timer, and here it often is.
LONGEST_NAP = 3 * PATIENCE


class Overtaken(Exception):
    """The machine was so slow that a timer ran out unplanned, and the referee has lost the thread."""


class Table:
    def __init__(self, network: BadNetwork, base: str, tables: Tables, tally: Tally, number: int) -> None:
        self._network, self._base, self._tables, self._tally = network, base, tables, tally
        self._number, self._shape = number, shape_of(number)
        self._owes_nap = self._shape.timer == SHORT_TIMER
        self._napping_since: float | None = None
        self._is_new_turn = self._went_back = self._tv_may_be_ahead = False
        self._error: Exception | None = None

    def play(self, begun: threading.Event, club: str, push: Inboxes) -> None:
        self._turn_began = time.monotonic()
        try:
            with self._tables.moving():
                begun.set()
                self._party = self._seat_the_party(club, push)
                self._tables.in_play.add(self)
            self._play_with_tv()
        except Discrepancy as error:
            if self._shape.timer and time.monotonic() - self._turn_began > self._shape.timer:
                raise Overtaken from error
            raise
        finally:
            self._tables.in_play.discard(self)
        self._count()
        self._drop_pages()

    def check_again(self) -> None:
        self._referee.check(Screen(self._network).open(self._party.tv.url))
        if isinstance(self._party, SlowParty):
            self._party.check_for_strays()

    def game_address(self) -> str:
        """Checks that the game's own page has the totals that the TV has."""
        address = game_on(self._party.phones[0])
        pages = (Screen(self._network).open(url) for url in (self._base + address, self._party.tv.url))
        kept, shown = (
            {seat.get("data-name"): seat.get("data-total") for seat in page.xpath("//*[@data-seat]")}
            for page in pages
        )
        self._drop_pages()
        assert kept == shown, f"its own page has {kept}, and the TV has {shown}"
        return address

    def play_doomed_moves(self, count: int) -> None:
        """On a primary that is about to be lost with them. Afterwards the table must be as it is now."""
        party = self._party
        if self._napping_since or self._went_back:
            return
        before, moves_before = party.as_it_stands(), party.moves_made
        try:
            for _ in range(count):
                if party.referee.phase != "finished":
                    party.go_on()
        except Exception as error:
            self._error = error
        self._tally.add("moves that a failover lost, as it may", party.moves_made - moves_before)
        party.go_back_to(before)
        self._network.forget()
        self._went_back = self._tv_may_be_ahead = True

    @property
    def _referee(self) -> Referee:
        return self._party.referee

    def _seat_the_party(self, club: str, push: Inboxes) -> Party:
        table = self._shape._asdict() | {"seed": self._number, "club": club}
        is_ready = "ready_golf" in self._shape.rules
        if table.pop("is_slow"):
            return (SlowReadyParty if is_ready else SlowParty)(push, self._network, self._base, **table)
        return (ReadyParty if is_ready else Party)(self._network, self._base, **table)

    def _play_with_tv(self) -> None:
        party, over = self._party, threading.Event()
        # Nobody watches a slow table, so only its players' own requests can send its alerts.
        is_followed = self._number % FOLLOWED_ONE_IN == 0 and not self._shape.is_slow

        def follow() -> None:
            # No pause between polls: they are held, so this loop turns once for each change.
            while is_followed and not (over.is_set() or party.tv_has_caught_up()):
                self._tally.add("polls")

        with ThreadPoolExecutor(1) as pool:
            tv = pool.submit(follow)
            try:
                while self._go_on():
                    if self._napping_since:
                        time.sleep(1)
            finally:
                over.set()
            tv.result()
        if self._tv_may_be_ahead:
            party.check(party.tv)
        party.finish()

    def _go_on(self) -> bool:
        party = self._party
        with self._tables.moving():
            if self._error:
                raise self._error
            began, referee = time.monotonic(), party.referee
            turn = referee.occasion
            if self._went_back:
                party.check_phones()
                self._went_back = False
            elif referee.phase == "finished":
                self._tables.in_play.discard(self)
                return False
            elif self._napping_since or (
                self._owes_nap and party.moves_made >= NAP_AFTER_MOVES and self._is_new_turn
            ):
                self._nap()
            else:
                party.go_on()
            self._is_new_turn = turn != referee.occasion
            if self._is_new_turn:
                self._turn_began = began
            return True

    def _nap(self) -> None:
        self._owes_nap, self._napping_since = False, self._napping_since or time.monotonic()
        # This time-out is planned, so it excuses nothing.
        turn_began, self._turn_began = self._turn_began, time.monotonic()
        if self._party.has_timed_out():
            assert time.monotonic() - turn_began >= SHORT_TIMER, "the timer ran out early"
            self._napping_since = None
            self._tally.add("turns that timed out")
        else:
            assert time.monotonic() - self._napping_since < LONGEST_NAP, "the timer never ran out"
            self._turn_began = turn_began

    def _drop_pages(self) -> None:
        """Every table is kept for the last check, and parsed pages are large."""
        self._party.lobby = None
        for screen in (self._party.tv, *self._party.phones):
            screen.page = None

    def _count(self) -> None:
        shape = self._shape
        self._tally.add("people's moves checked", self._party.moves_made)
        self._tally.add("computer players' and caddies' turns checked", self._referee.unwatched_turns)
        for what, has in (
            ("computer players", shape.computers),
            ("house rules", set(shape.rules) - {"ready_golf"}),
            ("ready golf", "ready_golf" in shape.rules),
            ("a timer", shape.timer),
            ("a slow table and turn alerts", shape.is_slow),
        ):
            self._tally.add(f"games with {what}", bool(has))
        if isinstance(self._party, SlowParty):
            self._tally.add("alerts that were promised, and arrived", self._party.alerts_checked)
