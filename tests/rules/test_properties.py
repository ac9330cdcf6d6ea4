"""Whole games of random legal moves, under the standard rules and random house rules."""

from collections import Counter
from functools import lru_cache
from random import Random

import hypothesis
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from playnine.common.refusals import Refusal
from playnine.room.model import Player, Room
from playnine.rules import IllegalMove, Move, Options, Step, Verb, new_game, next_hole, play
from playnine.rules.deck import full_deck
from playnine.rules.ending import TURN_LIMIT
from playnine.rules.game import leave
from playnine.rules.options import VARIATIONS
from playnine.store.formats.room import ROOM
from tests.support.secrets import with_secrets_shuffled
from tests.support.tiers import examples

house_rules = st.builds(Options, holes=st.integers(1, 2), **{rule: st.booleans() for rule in VARIATIONS})
EVERY_MOVE = [
    *(Move(verb) for verb in (Verb.DRAW, Verb.TAKE, Verb.DISCARD, Verb.SKIP)),
    *(Move(verb, slot) for verb in (Verb.FLIP, Verb.SWAP, Verb.PLAY) for slot in range(13)),
    *(Move(Verb.PLAY, slot, value) for slot in range(3) for value in range(4)),
    *(Move(Verb.NAME, value=value) for value in range(-6, 14)),
]
OUT_OF_TURN = (Refusal.NOT_YOUR_TURN, Refusal.OPENING_DONE, Refusal.HOLE_OVER)


def over_games(test):
    test = given(st.just(Options(holes=2)) | house_rules, st.integers(2, 8), st.integers(0, 10**6))(test)
    test = example(Options(), 3, 1)(example(Options(ready_golf=True), 8, 1)(test))
    # With one seed they all get the same games, which are played once.
    return hypothesis.seed(0)(settings(max_examples=examples(30))(test))


@lru_cache(32)
def positions(options, players, seed):
    return tuple(played(options, players, seed))


def played(options, players, seed, choose=Random.choice):
    rng = Random(seed)
    game = new_game(options, range(min(players, options.max_players)), str(seed))
    while True:
        yield game
        if game.is_over:
            return
        view = game.view()
        if view.step is Step.OVER:
            game = next_hole(game)
        elif rng.random() < 0.002:
            game, _ = leave(game, rng.choice(game.seated))
        else:
            seat = rng.choice(view.to_move())
            game, _ = play(game, game.seated[seat], choose(rng, view.moves(seat)))


@over_games
def test_cards_are_conserved(options, players, seed):
    for game in positions(options, players, seed):
        hole = game.hole
        everywhere = [*hole.deck, *game.view().loose_cards, *hole.aside, *sum(hole.grids + hole.hidden, ())]
        assert Counter(card.as_printed() for card in everywhere if card) == Counter(
            full_deck(options, len(game.dealt))
        )


@over_games
def test_the_player_to_move_always_has_a_legal_move(options, players, seed):
    for game in positions(options, players, seed):
        view = game.view()
        able = [seat for seat in range(len(view.grids)) if view.moves(seat)]
        assert able == view.to_move()
        assert bool(able) == (view.step is not Step.OVER)


@over_games
def test_a_move_is_made_if_it_is_offered_and_otherwise_refused_with_a_known_cause(options, players, seed):
    rng = Random(seed)
    for game in positions(options, players, seed):
        if not game.seated:
            continue
        seat, move = rng.choice([game.hole.turn, rng.randrange(len(game.seated))]), rng.choice(EVERY_MOVE)
        view, player = game.view(), game.seated[seat]
        if move in view.moves(seat):
            after, events = play(game, player, move)
            assert (after.log, events[0].seat) == (f"{game.log}{player} {move},", seat)
            assert after.hole != game.hole
            continue
        with pytest.raises(IllegalMove) as illegal:
            play(game, player, move)
        out_of_turn = Refusal[illegal.value.reason.upper()] in OUT_OF_TURN
        assert out_of_turn == (seat not in view.to_move())


@pytest.mark.slow
@over_games
def test_a_snapshot_round_trips(options, players, seed):
    for game in positions(options, players, seed):
        assert ROOM.decode(stored(game)).game == game


@over_games
def test_the_view_does_not_depend_on_hidden_cards(options, players, seed):
    rng = Random(seed)
    for game in positions(options, players, seed):
        assert with_secrets_shuffled(game, rng).view() == game.view()


@settings(max_examples=examples(15))
@given(house_rules, st.integers(2, 8), st.integers(0, 10**6))
def test_every_hole_ends_even_if_nobody_wants_it_to(options, players, seed):
    def stall(rng, moves):
        return Move(Verb.SWAP, 0) if Move(Verb.SWAP, 0) in moves else moves[-1]

    for game in played(options, players, seed, stall):
        assert max(game.hole.turns_taken, default=0) <= TURN_LIMIT + 2


def stored(game):
    players = tuple(Player(row.player, "Name", 0) for row in game.rows)
    return ROOM.encode(Room("KRTV", "key", "opener", 0, players=players, host=0, game=game))
