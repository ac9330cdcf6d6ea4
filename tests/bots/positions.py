"""Positions for the tests: drawn as text, or met in seeded play."""

from dataclasses import fields
from random import Random

from hypothesis import strategies as st

from playnine.bots import choose
from playnine.rules import Hole, Options, Race, Step, View, apply, card, deal, view_of
from playnine.rules.options import VARIATIONS

house_rules = st.builds(Options, **{rule: st.booleans() for rule in VARIATIONS})


def grid(text):
    return tuple(None if face == "?" else card(face) for face in text.split())


def position(*grids, top="7", held=None, step=None, last_turns=(), turns=5, race=None, **rules):
    """Seat 0 is to move. A `?` is a card face down."""
    grids = tuple(map(grid, grids))
    return View(
        options=Options(**rules),
        grids=grids,
        discards=grid(top),
        deck_size=40,
        turn=0,
        step=step or (Step.CHOOSE if held is None else Step.DRAWN),
        held=None if held is None else card(held),
        naming=None,
        went_out=len(grids) - 1 if last_turns else None,
        last_turns=last_turns,
        turns_taken=(turns,) * len(grids),
        race=race,
    )


def hole_behind(view):
    """One that looks like the view, with a 4 for every card that is unseen."""
    shared = {field.name: getattr(view, field.name) for field in fields(Hole) if hasattr(view, field.name)}
    hidden = tuple(tuple(None if shown else card(4) for shown in cards) for cards in view.grids)
    return Hole(seed="", deck=(card(4),) * view.deck_size, hidden=hidden, **shared)


def last_hole(*totals):
    return Race(totals, (0,) * len(totals), holes_left=0)


def play_hole(levels, options=None, seed=0):
    """Yields the hole, the seat and the move for each decision. The level `random` makes any legal move."""
    options = options or Options()
    levels = levels[: options.max_players]
    hole, rng = deal(options, len(levels), str(seed)), Random(seed)
    while hole.step is not Step.OVER:
        view = view_of(hole)
        seat = rng.choice(view.to_move()) if view.lap else view.to_move()[0]
        level = levels[seat]
        move = rng.choice(view.moves(seat)) if level == "random" else choose(level, view, seat, rng)
        yield hole, seat, move
        hole, _ = apply(hole, seat, move)
