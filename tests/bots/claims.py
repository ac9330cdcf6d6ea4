"""What each of the caddie's English sentences claims, checked as a player at the table would check it.

Nothing here comes from playnine.bots, and the scoring is written afresh. The engine makes the moves.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, cached_property
from itertools import product
from random import Random
from statistics import fmean

from playnine.rules import Move, Step, Verb, apply, card, view_of
from playnine.rules.deck import full_deck

DRAW, TAKE, DISCARD, SKIP = map(Move.parse, ("draw", "take", "discard", "skip"))
WILD = card("W")


def columns(grid):
    return [grid[column::4] for column in range(4)]


def numbers(cards):
    return [each.value for each in cards if each and each is not WILD]


def put(grid, slot, new):
    return (*grid[:slot], new, *grid[slot + 1 :])


@cache
def scored(grid):
    """The strokes that show, with wilds at their best, and the number that matches each column or None."""
    ways = []
    for values in product(*(sorted({-5, *numbers(grid)}) if WILD in each else [0] for each in columns(grid))):
        filled = [
            [value if each is WILD else each.value for each in column if each]
            for value, column in zip(values, columns(grid), strict=True)
        ]
        matched = [each[0] if len(each) * 4 == len(grid) and len(set(each)) == 1 else None for each in filled]
        faces = [
            sum(each) if match is None else min(sum(each), 0)
            for each, match in zip(filled, matched, strict=True)
        ]
        bonuses = [-5 * matched.count(each) for each in set(matched) - {None} if matched.count(each) > 1]
        ways.append((sum(faces + bonuses), matched))
    return min(ways, key=lambda way: way[0])


def glance(grid):
    return scored(grid)[0] + 5.5 * grid.count(None)


class Hint:
    """Advice beside the real hole. A hint to take is judged by `then`, the move that is meant to follow."""

    def __init__(self, hole, seat, move, then=None):
        self.advised, self.asked_at, self.seat = move, hole, seat
        self.hole, self.move = (apply(hole, seat, TAKE)[0], then) if move == TAKE else (hole, move)
        self.grid, self.held = hole.grids[seat], self.own(self.hole).held
        self.slot = self.own(hole).naming if self.move.verb is Verb.NAME else self.move.slot
        self.there = None if self.slot is None else self.grid[self.slot]
        self.column = () if self.slot is None else columns(self.grid)[self.slot % 4]
        self.others = [grid for other, grid in enumerate(hole.grids) if other != seat]

    def own(self, hole):
        """Whatever has this seat's `step`, `held` and `naming`."""
        return hole.turns[self.seat] if hole.turns else hole

    def legal(self, hole=None):
        return view_of(hole or self.hole).moves(self.seat)

    def grid_after(self, move):
        """With only the move's own slot changed, since a last turn shows the rest too."""
        slot = self.slot if move.slot is None else move.slot
        if slot is None:
            return self.grid
        return put(self.grid, slot, apply(self.hole, self.seat, move)[0].grids[self.seat][slot])

    @cached_property
    def after(self):
        return self.grid_after(self.move)

    @property
    def new_column(self):
        return columns(self.after)[self.slot % 4]

    @cached_property
    def turn_over(self):
        hole = apply(self.hole, self.seat, self.move)[0]
        goes_on = self.own(hole).step in (Step.FLIP, Step.NAME)
        return apply(hole, self.seat, self.legal(hole)[0])[0] if goes_on else hole

    def lap_over(self, *, hurrying):
        """Once the others have ended the lap too: drawing and turning cards, or avoiding that if they can."""
        hole = self.turn_over
        while hole.lap == self.hole.lap > 0 and (waiting := view_of(hole).to_move()):
            seat = waiting[0]
            grid, moves = hole.grids[seat], view_of(hole).moves(seat)
            turning = [
                move for move in moves if move == DISCARD or (move.slot is not None and not grid[move.slot])
            ]
            liked = turning if hurrying else [move for move in moves if move not in turning]
            hole = apply(hole, seat, (liked or moves)[0])[0]
        return hole

    def is_next(self, rival):
        """Whether what is thrown now can reach that rival."""
        if not self.hole.turns:
            return self.turn_over.step is not Step.OVER and self.turn_over.turn == rival != self.seat
        theirs = self.hole.turns[rival]
        # With a card that must go on their last face-down one they are out, which nobody need foresee.
        is_free = self.hole.grids[rival].count(None) == 1 and theirs.step is Step.TAKEN
        over = self.lap_over(hurrying=False)
        plays_on = rival in view_of(over).to_move() or (is_free and not self.hole.last_turns)
        return plays_on and rival == (self.seat + 1) % len(over.grids) != self.seat

    @property
    def thrown(self):
        if not self.hole.turns:
            return self.turn_over.discards[-1]
        over = self.turn_over
        is_same_lap = over.lap == self.hole.lap
        return self.own(over).thrown if is_same_lap else over.turns[(self.seat + 1) % len(over.turns)].offer

    @cached_property
    def unseen(self):
        """The whole deck, less what shows on the table."""
        hole = self.hole
        shown = [*hole.discards, hole.held, *(each for grid in hole.grids for each in grid)]
        shown += [each for turn in hole.turns for each in (turn.offer, turn.held, turn.thrown)]
        return Counter(full_deck(hole.options, len(hole.grids))) - Counter(card(c.face) for c in shown if c)

    def left(self, value):
        return numbers(self.unseen.elements()).count(value)

    def goes_out(self):
        over = self.lap_over(hurrying=False)
        return not self.hole.last_turns and self.seat in (over.went_out, *over.gone_out)

    def is_first_out(self):
        return self.goes_out() and all(None in grid for grid in self.others)

    def plays_again(self):
        if self.hole.turns:
            return self.seat in view_of(self.lap_over(hurrying=True)).to_move()
        over = self.turn_over
        deck_lasts = not over.options.play_out or len(over.deck) > len(self.others)
        return over.step is not Step.OVER and not over.last_turns and deck_lasts

    def twin_can_come(self, value):
        return self.left(value) and (self.plays_again() or None in self.new_column)

    def swaps_in(self, value):
        return self.move.verb is Verb.SWAP and numbers([self.held]) == [value]

    def makes_match(self, value):
        before = put(self.grid, self.slot, None) if self.move.verb is Verb.NAME else self.grid
        was, matched = scored(before)[1], scored(self.after)[1]
        return (
            value is not None and matched[self.slot % 4] == value and matched.count(value) > was.count(value)
        )

    def pairs(self, value, rows):
        return self.makes_match(value) and numbers(self.new_column) == [value] * rows

    def matches_with_wild(self):
        return WILD in self.new_column and self.makes_match(scored(self.after)[1][self.slot % 4])

    def beats_hidden(self, value):
        higher = sum(number > value for number in numbers(self.unseen.elements()))
        return self.swaps_in(value) and self.there is None and higher > self.unseen.total() / 2

    def replaces_higher(self):
        return self.move.verb is Verb.SWAP and self.held.value < numbers([self.there])[0]

    def nears_bonus(self, value):
        short = [len(column) - numbers(column).count(value) for column in columns(self.after)]
        own = short.pop(self.slot % 4)
        is_nearer = numbers(self.new_column).count(value) > numbers(self.column).count(value)
        has_another = min(short) < len(self.column)
        return is_nearer and has_another and self.plays_again() and own + min(short) <= self.left(value)

    def next_needs(self, rival, wanted):
        over = self.turn_over
        if not self.is_next(rival):
            return False
        theirs = self.hole.grids[rival]
        holding = replace(
            view_of(over), grids=self.hole.grids, turns=(), turn=rival, held=wanted, step=Step.TAKEN
        )
        swapped = {
            move.slot: put(theirs, move.slot, wanted)
            for move in holding.moves(rival)
            if move.verb is Verb.SWAP
        }
        return any(
            numbers(grid[slot % 4 :: 4]) == [wanted.value] * (len(grid) // 4)
            and glance(grid) < glance(theirs)
            for slot, grid in swapped.items()
        )

    def uses(self):
        return [self.grid_after(move) for move in self.legal() if move.slot is not None]

    def completes_a_column(self):
        def complete(grid):
            return {
                (place, *numbers(column))
                for place, column in enumerate(columns(grid))
                if None not in column and len(set(numbers(column))) == 1
            }

        anywhere = [put(self.grid, slot, self.held) for slot in range(len(self.grid))]
        return any(complete(grid) - complete(self.grid) for grid in self.uses() + anywhere)

    @cached_property
    def best_tags(self):
        """The uses with the best tag, if that is better than the hint's. A tag counts a hidden card as 5."""
        if self.advised == TAKE or not self.held:
            return []

        def tag(grid):
            return scored(grid)[0] + 5 * grid.count(None)

        tags = {move: tag(self.grid_after(move)) for move in self.legal() if move.slot is not None}
        return [move for move in tags if tags[move] == min(tags.values()) < tag(self.after)]

    def passes_over(self, is_so):
        return any(is_so(Hint(self.hole, self.seat, move)) for move in self.best_tags)

    def keeps_twin_for(self, other, value):
        column = columns(self.after)[other.slot % 4]
        can_come = None in column or self.plays_again()
        strangers = len(numbers(column)) - numbers(column).count(value)
        return (
            column == other.column
            and value in numbers(column)
            and self.left(value)
            and can_come
            and strangers < 2
        )

    def would_help(self, rival, value):
        def best_with(each):
            theirs = self.hole.grids[rival]
            return min(
                glance(grid) for grid in (theirs, *(put(theirs, at, each) for at in range(len(theirs))))
            )

        return self.is_next(rival) and self.passes_over(
            lambda other: (
                numbers([other.there]) == [value] and best_with(other.there) < best_with(self.thrown)
            )
        )

    def expected(self):
        """The grid's mean score over 300 ways to fill it, which is right to within a stroke or so."""
        pool, rng = sorted(self.unseen.elements(), key=str), Random(0)
        fillings = (iter(rng.sample(pool, self.after.count(None))) for _ in range(300))
        return fmean(scored(tuple(each or next(cards) for each in self.after))[0] for cards in fillings)

    def leaves_to_chance(self):
        """The cards whose values the hint's result hangs on, and the same for each other move."""

        def unknown(hint):
            return hint.grid.count(None) + 1 if hint.move == DRAW else hint.after.count(None)

        hole, seat = self.asked_at, self.seat
        moves = [(move, None) for move in self.legal(hole) if move not in (TAKE, self.advised)]
        if self.advised == DRAW and TAKE in self.legal(hole):
            moves += [(TAKE, then) for then in self.legal(apply(hole, seat, TAKE)[0])]
        return unknown(self), [unknown(Hint(hole, seat, *each)) for each in moves]

    def gambles(self):
        mine, others = self.leaves_to_chance()
        return self.hole.last_turns and mine and mine >= min(others)

    def plays_safe(self):
        mine, others = self.leaves_to_chance()
        return self.hole.last_turns and mine < max(others)


# Each check is given the hint, then the numbers that its sentence names. A rival is named by seat: P0, P1.
CLAIMS = {
    "That column shows nothing yet.": lambda h: h.move.verb is Verb.FLIP and not any(h.column),
    # Whether these four cost strokes, and win most often, is counted in test_endgame.py.
    "A gamble, to try for the win.": Hint.gambles,
    "Play safe, for the win.": Hint.plays_safe,
    "A gamble, for more points.": lambda h: h.hole.options.match_points and h.gambles(),
    "It is less of a risk.": Hint.plays_safe,
    "There is no discard you can use.": lambda h: h.legal() == [DRAW] and not h.hole.turns,
    "You have no offer that you can use.": lambda h: h.legal() == [DRAW] and h.hole.turns,
    "It is a better bet than the discard.": lambda h: (
        h.move == DRAW and TAKE in h.legal() and not h.hole.turns
    ),
    "It is a better bet than your offer.": lambda h: h.move == DRAW and TAKE in h.legal() and h.hole.turns,
    "A wild is whatever you need.": lambda h: h.advised == TAKE and h.held is WILD,
    "You can play that # as an action card.": lambda h, n: h.held.value == n and h.move.verb is Verb.PLAY,
    "That # can replace a higher card.": lambda h, n: h.swaps_in(n) and h.replaces_higher(),
    "That # beats most face-down cards.": Hint.beats_hidden,
    "Those #s earn a bonus.": lambda h, n: h.makes_match(n) and scored(h.after)[1].count(n) > 1,
    "That pairs your #.": lambda h, n: h.pairs(n, rows=2),
    "That completes your #s.": lambda h, n: h.pairs(n, rows=3),
    "That matches your wild.": Hint.matches_with_wild,
    "Go out while your grid looks best.": lambda h: (
        h.goes_out() and glance(h.after) < min(map(glance, h.others))
    ),
    "Go out before P# can.": lambda h, p: (
        h.is_first_out() and p != h.seat and h.hole.grids[p].count(None) > 1
    ),
    "Go out, so nobody gets two more turns.": lambda h: h.goes_out() and not h.hole.turns,
    "Go out, so at most one lap follows.": lambda h: h.is_first_out() and h.hole.turns,
    "That lowers your #.": lambda h, n: (
        h.move.verb is Verb.PLAY and h.after[h.slot].value < n == h.there.value
    ),
    "Then name its value.": lambda h: h.own(apply(h.hole, h.seat, h.advised)[0]).step is Step.NAME,
    "Nothing is lower than #.": lambda h, n: h.move.value == n == min(move.value for move in h.legal()),
    "Another # is a step towards a bonus.": lambda h, n: h.swaps_in(n) and h.nears_bonus(n),
    "Two #s are one short of a match.": lambda h, n: (
        len(h.column) == 3
        and numbers(h.column).count(n) < numbers(h.new_column).count(n) == 2
        and h.twin_can_come(n)
    ),
    "The card in hand is lower.": lambda h: h.advised != TAKE and h.replaces_higher(),
    "It is likely to be over #.": lambda h, n: h.advised != TAKE and h.beats_hidden(n),
    "That # starts a column to match.": lambda h, n: (
        h.swaps_in(n) and not any(h.column) and h.twin_can_come(n)
    ),
    "That # has more twins still unseen.": lambda h, n: (
        h.swaps_in(n) and h.left(n) > h.left(*numbers([h.there])) and h.twin_can_come(n)
    ),
    "Your numbers stay as they are.": lambda h: numbers(h.after) == numbers(h.grid) and h.there,
    "P# needs that #.": lambda h, p, n: (
        h.swaps_in(n)
        and DISCARD in h.legal()
        and h.next_needs(p, h.held)
        and n not in numbers([h.there and card(h.there.face)])
    ),
    "Keep your #: P# needs it.": lambda h, n, p: (
        (h.move in (DISCARD, SKIP) or h.passes_over(lambda other: numbers([other.there]) == [n]))
        and any(
            h.next_needs(p, card(each.face)) for each in h.after if each and each.printed == each.value == n
        )
    ),
    "Stay in: P# has the better grid.": lambda h, p: (
        h.move == SKIP and h.plays_again() and glance(h.hole.grids[p]) < glance(h.grid)
    ),
    "Wait for a better card.": lambda h: h.move in (DISCARD, SKIP) and h.plays_again(),
    "That # completes no column of yours.": lambda h, n: (
        numbers([h.held]) == [n] and not h.completes_a_column()
    ),
    "No swap looks like saving a stroke.": lambda h: all(
        glance(h.grid) - glance(grid) < 1 for grid in h.uses()
    ),
    "Another # may be there.": lambda h, n: h.there is None and set(numbers(h.column)) == {n} and h.left(n),
    "It is your last face-down card.": lambda h: h.there is None and h.grid.count(None) == 1,
    "Any will do: they all turn up now.": lambda h: None not in h.turn_over.grids[h.seat],
    "Then that whole column shows.": lambda h: h.there is None and None not in h.new_column,
    "That way you do not go out yet.": lambda h: not h.goes_out() and h.passes_over(Hint.goes_out),
    "Keep your #: it may yet match.": lambda h, n: h.passes_over(
        lambda other: numbers([other.there]) == [n] and h.keeps_twin_for(other, n)
    ),
    "Your # may have a hidden twin.": lambda h, n: h.passes_over(
        lambda other: other.there is None and set(numbers(other.column)) == {n} and h.keeps_twin_for(other, n)
    ),
    "It is worse now, but turns a card up.": lambda h: (
        h.turn_over.grids[h.seat].count(None) < h.grid.count(None)
        and h.passes_over(lambda other: other.there)
    ),
    "Your # would help P#.": lambda h, n, p: h.would_help(p, n),
    "It is worse now, but should pay later.": lambda h: h.best_tags and h.plays_again(),
    "The cards still unseen favour it.": lambda h: (
        (not h.plays_again() or (h.hole.turns and h.hole.options.play_out))
        and h.passes_over(lambda other: h.expected() < other.expected() + 2)
    ),
    # It claims only that pro prefers the move, which test_caddie.py holds.
    "That has the best odds.": lambda h: h.advised in h.legal(h.asked_at),
}

# These are as true of the best tag as of any other move, so they cannot say why it was passed over.
NO_CONTRAST = {
    "The card in hand is lower.",
    "It is likely to be over #.",
    "That lowers your #.",
    "Then name its value.",
    "That # completes no column of yours.",
    "No swap looks like saving a stroke.",
    "That # starts a column to match.",
    "That # has more twins still unseen.",
    "Your numbers stay as they are.",
    "That has the best odds.",
}


def pattern_of(sentence):
    return re.sub(r"[−-]?\d+", "#", sentence)


def is_true(sentence, hint):
    named = [int(each.replace("−", "-")) for each in re.findall(r"[−-]?\d+", sentence)]
    return bool(CLAIMS[pattern_of(sentence)](hint, *named))
