"""Ready golf's own referee, and a party in which everybody who can move taps in the same instant."""

from dataclasses import dataclass

from harness.refereed.party import Party, at_once
from harness.refereed.referee import DOWN, UNKNOWN, UNSEEN, Referee, pile_in
from harness.refereed.screen import Screen


@dataclass
class Hand:
    offer: object = None
    held: object = None
    naming: int | None = None
    thrown: object = None


class LapReferee(Referee):
    """It does not follow `play_out`, nor a time-out at a table with computer players."""

    def deal(self):
        super().deal()
        self.hands = [Hand(UNSEEN) for _ in self.names]
        self.lap, self.awaited, self.is_last_lap = 0, [], False

    @property
    def movers(self):
        return self.awaited

    @property
    def occasion(self):
        return self.hole, self.phase, self.lap

    @property
    def is_last_turn(self):
        return self.is_last_lap

    def acknowledge(self, seat, move):
        # The turn is an ordinary one, with the seat's offer for a discard pile.
        hand = self.hands[seat]
        self.held, self.naming, self.discards = hand.held, hand.naming, []
        if move == "take":
            self.discards, hand.offer = [hand.offer], None
        super().acknowledge(seat, move)
        hand.held, hand.naming, self.turn = self.held, self.naming, None
        if self.discards:
            (hand.thrown,) = self.discards
        if self.phase == "playing" and not self.awaited:
            self._next_lap()

    def _end_turn(self, seat):
        self.awaited = [each for each in self.awaited if each != seat]
        if self.is_last_lap:
            self.grids[seat] = [UNSEEN if card == DOWN else card for card in self.grids[seat]]

    def _end_unwatched_turn(self, seat):
        self.hands[seat] = Hand(UNKNOWN, thrown=UNKNOWN)
        self._end_turn(seat)
        if not self.awaited:
            self._next_lap()

    def _next_lap(self):
        if self.lap:
            self.hands = [Hand(self.hands[seat - 1].thrown) for seat in range(len(self.hands))]
        self.lap += 1
        self.awaited = [seat for seat, grid in enumerate(self.grids) if DOWN in grid]
        self.is_last_lap = len(self.awaited) < len(self.grids)
        if not self.awaited:
            self.phase = "over"

    def _check_piles(self, page):
        self._same("the lap", int(page.get_element_by_id("board").get("data-lap", 0)), self.lap)
        for number, hand in enumerate(self.hands):
            (seat,) = page.xpath("//*[@data-seat=$number]", number=number)
            hand.offer = self._same(f"seat {number}'s offer", pile_in(seat, "offer"), hand.offer)
            hand.held = self._same(f"seat {number}'s card in hand", pile_in(seat, "held"), hand.held)


class ReadyParty(Party):
    """Its `rules` must include `ready_golf`."""

    kind_of_referee = LapReferee

    def check(self, screen):
        """Only the TV has every seat's offer."""
        self.referee.check(Screen(self.tv.send).open(self.tv.url))
        screen.open(screen.url)

    def check_phones(self):
        self.check(self.phones[0])
        for seat, phone in enumerate(self.phones[1:], 1):
            if self.referee.phase == "opening" or seat in self.referee.movers:
                phone.open(phone.url)

    def has_timed_out(self):
        """For a table that lets a whole lap go by."""
        pages = [phone.open(phone.url) for phone in self.phones]
        if int(pages[-1].get_element_by_id("board").get("data-lap", 0)) == self.referee.lap:
            return False
        self.referee.time_out()
        self.check_phones()
        return True

    def take_a_step(self):
        """Each form was drawn before any of these moves, and is sent once."""
        phones = {seat: self.phones[seat] for seat in self._free_to_move()}
        moves = {seat: self._choose(each.moves(), self.referee.grids[seat]) for seat, each in phones.items()}
        at_once(lambda seat: phones[seat].post(phones[seat].press("move", moves[seat])), moves)
        for seat, move in moves.items():
            self._acknowledge(seat, move)
        self.check_phones()
