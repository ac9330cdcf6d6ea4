"""The rules a second time, sharing no code with the game, and knowing only what pages show.

It works out what the table must look like after each acknowledged move. A move that was lost,
or made twice, leaves some other table. It is not told the moves of computer players or the caddie,
so of those it requires that each turn was taken, in order, and changed at most one card.
"""

from harness.refereed import scoring
from harness.refereed.scoring import WILD

DOWN = "down"
# A card that has been turned up, whose value the next page will tell.
UNSEEN = "any card"
# What lies under a card that somebody else discarded.
UNKNOWN = "any card or none"


class Discrepancy(AssertionError):
    pass


class Referee:
    """`computers` are seats. It follows `sudden_death` between two people only, and no deck to its end."""

    def __init__(self, names, holes, rules=(), computers=()):
        self.names, self.holes, self.rules, self.computers = names, holes, rules, computers
        self.rows = 3 if "three_rows" in rules else 2
        self.hole = self.unwatched_turns = 0
        self.totals, self.points = [0] * len(names), [0] * len(names)
        self.deal()

    def deal(self):
        self.hole += 1
        self.phase = "opening"
        self.grids = [[DOWN] * 4 * self.rows for _ in self.names]
        self.discards = [UNSEEN]
        # Seats and slots whose card may not be worth what is printed on it.
        self.altered = set()
        self.held = self.turn = self.went_out = self.scores = self.naming = None
        self.timed_out = set()

    @property
    def movers(self):
        return [] if self.turn is None else [self.turn]

    @property
    def occasion(self):
        """Changes when a timer would start again."""
        return self.hole, self.phase, self.turn, self.unwatched_turns

    @property
    def is_last_turn(self):
        return self.went_out is not None

    def acknowledge(self, seat, move):
        verb, *numbers = move.split(":")
        grid, numbers = self.grids[seat], [int(number) for number in numbers]
        if verb == "flip":
            grid[numbers[0]] = UNSEEN
        elif verb == "draw":
            self.held = UNSEEN
        elif verb == "take":
            self.held = self.discards.pop()
        elif verb == "swap":
            self._swap(seat, *numbers)
        elif verb == "name":
            grid[self.naming], self.naming = numbers[0], None
        elif verb == "play":
            self._play(seat, *numbers)
        else:
            self.discards.append(self.held)
            self.held = None

        must_flip = verb == "discard" and DOWN in grid
        if self.phase == "opening":
            people = [each for number, each in enumerate(self.grids) if number not in self.computers]
            if all(each.count(DOWN) == 3 * self.rows for each in people):
                self.phase = "playing"
                self.turn = (self.hole - 1) % len(self.names) if "rotate" in self.rules else 0
        elif self.held is None and self.naming is None and not must_flip:
            self._end_turn(seat)

    def time_out(self):
        """The caddie has taken the whole of this turn."""
        self.timed_out = set(self.movers)

    def check(self, page):
        """Raise unless the page shows exactly the table that the acknowledged moves lead to."""
        board = page.get_element_by_id("board")
        self._same("the hole", int(board.get("data-hole")), self.hole)
        seats = sorted(page.xpath("//*[@data-seat]"), key=lambda seat: int(seat.get("data-seat")))
        self._same("the players", [seat.get("data-name") for seat in seats], self.names)
        grids = [grid_of(seat) for seat in seats]
        self._same("the cards dealt", [len(grid) for grid in grids], [4 * self.rows] * len(seats))

        self._follow_unwatched(grids)
        for number, (seat, shown) in enumerate(zip(seats, grids, strict=True)):
            self._same(f"seat {number} to move", "data-turn" in seat.attrib, number in self.movers)
            self.grids[number] = [
                self._same(f"seat {number} slot {slot}", card, self.grids[number][slot])
                for slot, card in enumerate(shown)
            ]
        if self.phase == "over":
            self._score()
        self._same("the phase", board.get("data-phase"), self.phase)
        # The piles are cleared away for the scoring.
        if self.phase in ("opening", "playing"):
            self._check_piles(page)
        self._check_scores(seats)

    def _swap(self, seat, slot):
        grid = self.grids[seat]
        self.discards.append(UNSEEN if grid[slot] == DOWN or (seat, slot) in self.altered else grid[slot])
        grid[slot], self.held = self.held, None
        self.altered.discard((seat, slot))
        if grid[slot] == WILD:
            self.naming = slot
            self.altered.add((seat, slot))

    def _play(self, seat, slot, action=None):
        grid, action = self.grids[seat], self.held if action is None else action
        grid[slot], self.held = max(-5, grid[slot] - action) if action else 0, None
        self.altered.add((seat, slot))

    def _end_turn(self, seat):
        self.turn = (seat + 1) % len(self.names)
        if "play_out" in self.rules:
            is_over = not any(DOWN in grid for grid in self.grids)
        else:
            if self.went_out is not None:
                self.grids[seat] = [UNSEEN if card == DOWN else card for card in self.grids[seat]]
            elif DOWN not in self.grids[seat]:
                self.went_out = seat
            is_over = self.turn == self.went_out
        if is_over:
            self.phase, self.turn = "over", None

    def _follow_unwatched(self, grids):
        for seat in self.computers:
            if self.phase == "opening" and set(self.grids[seat]) == {DOWN}:
                self._same(f"seat {seat}'s cards face down", grids[seat].count(DOWN), 3 * self.rows)
                self.grids[seat] = grids[seat]
        while unwatched := {*self.computers, *self.timed_out}.intersection(self.movers):
            before = self.grids[seat := min(unwatched)]
            changes = [
                (old, new) for old, new in zip(before, grids[seat], strict=True) if not self._fits(new, old)
            ]
            counted = [old for old, _ in changes if not (self.is_last_turn and old == DOWN)]
            if len(counted) > 1 or any(new == DOWN for _, new in changes):
                self._same(f"seat {seat} after one turn", grids[seat], f"one change to {before}")
            self.grids[seat] = grids[seat]
            if {"wilds", "action_cards"} & set(self.rules):
                self.altered |= {(seat, slot) for slot in range(len(before))}
            self.timed_out.discard(seat)
            self.unwatched_turns += 1
            self._end_unwatched_turn(seat)

    def _end_unwatched_turn(self, seat):
        self.discards = [UNKNOWN]
        self._end_turn(seat)

    def _check_piles(self, page):
        self.held = self._same("the card in hand", pile_in(page, "held"), self.held)
        top = self._same(
            "the discard", pile_in(page, "discard"), self.discards[-1] if self.discards else None
        )
        if self.discards and self.discards.pop() == UNKNOWN and top is not None:
            self.discards.append(UNKNOWN)
        if top is not None:
            self.discards.append(top)

    def _score(self):
        self.scores = [scoring.strokes(grid) for grid in self.grids]
        is_extra = self.hole > self.holes
        if not is_extra:
            self.totals = [sum(pair) for pair in zip(self.totals, self.scores, strict=True)]
            self.points = [sum(pair) for pair in zip(self.points, scoring.points(self.scores), strict=True)]
        standings = [-points for points in self.points] if "match_points" in self.rules else self.totals
        self.places = scoring.places(self.scores if is_extra else standings)
        plays_off = "sudden_death" in self.rules and self.places.count(1) > 1
        self.phase = "scored" if self.hole < self.holes or plays_off else "finished"

    def _check_scores(self, seats):
        def numbers(attribute):
            return [int(seat.get(attribute)) for seat in seats]

        if self.scores is not None:
            self._same("the hole's scores", numbers("data-hole-score"), self.scores)
        self._same("the totals", numbers("data-total"), self.totals)
        if "match_points" in self.rules:
            self._same("the points", numbers("data-points"), self.points)
        if self.phase == "finished":
            self._same("the places", numbers("data-place"), self.places)

    @staticmethod
    def _fits(shown, expected):
        if expected in (UNSEEN, UNKNOWN):
            return shown != DOWN and (shown is not None or expected == UNKNOWN)
        return shown == expected

    def _same(self, what, shown, expected):
        if self._fits(shown, expected):
            return shown
        raise Discrepancy(
            f"hole {self.hole}, {what}: shown {shown}, but the acknowledged moves give {expected}"
        )


def grid_of(seat):
    slots = sorted(seat.iterfind(".//*[@data-slot]"), key=lambda slot: int(slot.get("data-slot")))
    return [_card(slot) for slot in slots]


def _card(element):
    card = element.get("data-card")
    return card if card in (DOWN, WILD, None) else int(card)


def pile_in(page, name):
    piles = page.xpath(".//*[@data-pile=$name]", name=name)
    return _card(piles[0]) if piles else None
