"""For showing that something does not depend on what is hidden."""

from dataclasses import replace


def with_secrets_shuffled(game, rng):
    """The same game with its face-down cards and deck dealt differently, and other seeds."""
    hole = game.hole
    unseen = [*hole.deck, *(card for grid in hole.hidden for card in grid if card)]
    rng.shuffle(unseen)
    hidden = tuple(tuple(card and unseen.pop() for card in grid) for grid in hole.hidden)
    return replace(game, seed="other", hole=replace(hole, seed="other", hidden=hidden, deck=tuple(unseen)))
